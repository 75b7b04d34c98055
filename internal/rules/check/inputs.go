package check

// RestingMorale is where morale starts, and drifts back to.
const RestingMorale = 50

// Attribute is the input that an attribute's score gives.
func Attribute(score int) int { return min(4*score, 100) }

// Wounded is what wounds leave of the input for strength.
func Wounded(strength, hp, maxHP int) int { return strength/2 + strength/2*max(hp, 0)/max(maxHP, 1) }

// Experience is the input that a level gives.
func Experience(level int) int {
	root := 0
	for (root+1)*(root+1) <= level/3 {
		root++
	}
	return min(10, 1+root)
}

// AfterDrink is the inputs at a degree of drunkenness: 1 slightly, 2 borderline, 3 drunk.
func (in Inputs) AfterDrink(degree int) Inputs {
	effect := [...]struct{ percent, experience, leadership int }{{100, 0, 100}, {75, 0, 120}, {65, 1, 100}, {50, 2, 100}}[degree]
	for _, input := range [...]*int{&in.Wisdom, &in.Dexterity, &in.Mechanical, &in.Explosives} {
		*input = *input * effect.percent / 100
	}
	in.Experience = max(1, in.Experience-effect.experience)
	in.Leadership = in.Leadership * effect.leadership / 100
	return in
}

// Detection is the highest level of trap that someone sees. To examine, pass a
// roll from 0 to the most that it is given; otherwise nil.
func Detection(in Inputs, examine func(most int) int) int {
	d := in.Experience + in.Explosives/40 - (100-in.Wisdom)/20
	if examine != nil {
		d += examine(max(0, d/3+1))
	}
	return max(d, 1)
}
