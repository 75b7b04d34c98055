# yaml-language-server: $schema=help.schema.json
helps:
  - topic: language
    keywords: [languages, translation]
    text: |
      <command>language fr</> asks for briefings in French, and <command>language en</> in English again. Any code will do: a briefing that was not written in your language is shown in English. Commands and the rest of the game stay as they are.
    see_also: [charters]

  - topic: charters
    keywords: [charter, hospice, hospices, scenario, scenarios, campaign, crowns]
    text: |
      A charter is a hospice of your own, to run until you meet its goals or the Crown takes it away. The Charter Office is down the steps from Charter Street, which is east of Slackwater's square.

      <command>charter</> lists them, and <command>charter read eel</> gives a briefing. At the office, <command>charter take eel</> begins one. <command>charter leave</> and <command>charter enter</> go out and in; its days pass only while one of its holders is inside. <command>charter abandon</> gives it up.

      <bold>A good start</>
      1. <command>build consulting</> and <command>hire doctor</>, to learn what ails people.
      2. <command>build dispensary</>, <command>install still</> and <command>hire nurse</>, to cure them.
      3. <command>hire receptionist</> and <command>hire handyman</>.
      4. <command>sufferers</> says what each is waiting for, and <command>ledger</> how you stand.

      Those whom you lead in a group come along as partners, or join later with <command>charter enter NAME</>. They can spend the purse; <command>charter expel NAME</> stops that. The hospice is open only while you are in the game.

      The purse is in crowns, which never become gold. A first win pays gold and experience to the holder, and to each partner who is in the game and served enough of its days. What you drop inside is carried to the office when the hospice shuts.
    see_also: [wards, sufferers, payroll, research, ledger, language]

  - topic: wards
    keywords: [ward, build, install, demolish, apparatus]
    text: |
      <command>build</> lists the wards that are of use in your hospice. <command>build dispensary</> makes one of the empty room that you stand in, or else of the one nearest the entrance. Each sees one sufferer at a time. <command>wards</> says where yours are and what they lack. <command>demolish</> pulls down the one that you are in, for half its price.

      <command>install</> lists apparatus, and <command>install still</> buys it. Apparatus wears with use, and at last breaks. A handyman sees to it, or you can <command>repair still</> yourself, with no kit; <command>odds repair still</> gives your chance, which mechanics improves.

      A common room shortens your staff's rests. A cordial engine sells drinks to those who wait.
    see_also: [charters, payroll]

  - topic: sufferers
    keywords: [sufferer, patients, treat, emergency, emergencies]
    text: |
      Sufferers wait in the entrance until they are diagnosed, and then in the ward that cures them. A cure brings a fee and reputation. One who waits too long goes home or dies, and either costs reputation. <command>sufferers</> lists them, with what is holding each up.

      <command>treat</> or <command>treat carter</> does the staff's work with your own hands, as well as your wisdom and level allow. You can examine anywhere, but a cure needs its ward and apparatus.

      A healing spell needs neither, nor a diagnosis, and does no harm if it fails. Each sufferer has only one chance of it.

      In an emergency several come at once, and are seen first. Cure enough of them in time, and the town pays a bonus for each.
    see_also: [charters, wards]

  - topic: payroll
    keywords: [hire, sack, school, employ, wages]
    text: |
      <command>hire</> lists this month's applicants. <command>hire cobb</> takes one on, and <command>hire surgeon</> the ablest of a calling. <command>payroll</> lists your staff, and <command>sack cobb</> dismisses one. Wages are paid monthly, even into an overdraft.

      Doctors diagnose, and work most apparatus; some wards need a surgeon, a psychiatrist or a nurse. A junior is slow. Handymen repair. Without a receptionist, arrivals go unnoticed for days. The more skilled fail less often.

      With a lecture room, <command>school cobb</> raises skill, and <command>school cobb surgeon</> (or psychiatrist, or researcher) makes a doctor a specialist. Apparatus in the room and a consultant on the staff both speed it. <command>school cobb stop</> gives up the course.

      <command>employ goat as nurse</> sets a benched recruit to work, as a nurse, handyman or receptionist. It takes a meal from your pack at once and at each month's end, and works while you are inside.
    see_also: [charters, recruits]

  - topic: research
    keywords: [laboratory]
    text: |
      <command>research</> lists what your hospice can discover or improve, and <command>research soot lung</> sets the topic. Points are kept if you change it.

      It takes a laboratory, and doctors with nothing else to do. A researcher does the work of four, and a difference mill adds half as much again.

      An improved cure is cheaper and surer, an improved diagnosis tells more, and improved apparatus lasts longer between repairs. Each improvement takes longer than the last.
    see_also: [charters, payroll]

  - topic: ledger
    keywords: [borrow, repay, loan, rivals, goals]
    text: |
      <command>ledger</> shows your hospice's purse, goals and rivals. <command>ledger months</> gives each month's figures, and <command>ledger chart reputation</> draws one of them: balance, reputation, cures, deaths, income or outlay.

      Your balance is the purse less the loan. Your value is what your wards and apparatus cost, and something for each cure. The percentages treated and killed are of all whose stay has ended.

      <command>borrow 5000</> takes a loan, and <command>repay 5000</> or <command>repay all</> pays it back. An overdraft costs more than a loan.

      The goals are tested every third month, and you cannot win with a loan. Losses are tested at the year's end, when there are also awards for selling drinks, for a high reputation all year, and for a year of cures without a death.
    see_also: [charters]
