package script

import (
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// attributes is every name that can follow a dot: the game's, then Starlark's methods.
var attributes = slices.Concat(
	def.ScriptAttributes()["character"], def.ScriptAttributes()["item"], def.ScriptAttributes()["room"], def.ScriptAttributes()["act"],
	starlark.String("").AttrNames(), starlark.Bytes("").AttrNames(),
	new(starlark.List).AttrNames(), new(starlark.Dict).AttrNames(), new(starlark.Set).AttrNames(),
)

// checkUses looks at how the code under root uses what the game gives it.
func (c *checker) checkUses(root syntax.Node, inFunction bool) {
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			if !inFunction {
				c.checkUses(n, true)
				return false
			}
		case *syntax.LoadStmt:
			c.report(n.Load, problem.Error, "a script cannot load another file")
			return false
		case *syntax.AssignStmt:
			if dot, ok := n.LHS.(*syntax.DotExpr); ok {
				c.report(dot.Name.NamePos, problem.Error, "an attribute can be read but not set; use a function such as heal or remember")
			}
		case *syntax.DotExpr:
			if name := n.Name.Name; !slices.Contains(attributes, name) {
				c.report(n.Name.NamePos, problem.Error, `nothing has the attribute "`+name+`"`+problem.Suggest(name, attributes))
			}
		case *syntax.CallExpr:
			c.checkCall(n, inFunction)
		}
		return true
	})
}

func (c *checker) checkCall(call *syntax.CallExpr, inFunction bool) {
	id, ok := call.Fn.(*syntax.Ident)
	if !ok || scopeOf(id) != resolve.Predeclared {
		return
	}
	f, _ := function(id.Name)
	switch args, fit := bind(f, call.Args); {
	case !inFunction:
		c.report(id.NamePos, problem.Error, f.Name+" can be called only from a handler, such as on_enter")
	case !fit:
		c.report(id.NamePos, problem.Error, "the arguments do not fit "+signature(f.Name, f.Params))
	case f.Names != "" && args != nil:
		if literal, ok := args[0].(*syntax.Literal); ok {
			c.checkName(f.Names, literal)
		}
	}
}

// bind lays arguments out by parameter. They are nil if only running could tell.
func bind(f def.ScriptFunction, written []syntax.Expr) (args []syntax.Expr, fit bool) {
	args = make([]syntax.Expr, len(f.Params))
	for i, arg := range written {
		if spread, ok := arg.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
			return nil, true
		}
		if named, ok := arg.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			name, _ := named.X.(*syntax.Ident)
			i = slices.IndexFunc(f.Params, func(param string) bool { return strings.TrimSuffix(param, "?") == name.Name })
			arg = named.Y
		}
		if i < 0 || i >= len(args) || args[i] != nil {
			return nil, false
		}
		args[i] = arg
	}
	for i, param := range f.Params {
		if args[i] == nil && !strings.HasSuffix(param, "?") {
			return nil, false
		}
	}
	return args, true
}

func (c *checker) checkName(kind string, literal *syntax.Literal) {
	name, isString := literal.Value.(string)
	var message string
	severity := problem.Warning
	switch {
	case !isString:
		message, severity = "put the name of the "+kind+" in quotes", problem.Error
	case kind == "spell":
		message = c.names.MissingSpell(name)
	default:
		ref := def.Ref(strings.ToLower(name))
		if space, id := ref.Split(); space == "" {
			space, _ = c.id.Split()
			ref = def.NewRef(space, id)
		}
		message, severity = c.names.Missing(kind, ref)
	}
	if message != "" {
		c.report(literal.TokenPos, severity, message)
	}
}
