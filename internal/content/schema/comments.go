package schema

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
)

// Comments are descriptions, by "Type" or "Type.Field".
type Comments map[string]string

var goName = regexp.MustCompile(`\b[A-Z]\w+`)

// ReadComments gathers the comments on the types of the Go package in dir. Of a
// type's it takes the first sentence, as the rest is for programmers.
func ReadComments(dir string) (Comments, error) {
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	comments := Comments{}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, decl := range file.Decls {
			if types, ok := decl.(*ast.GenDecl); ok && types.Tok == token.TYPE {
				comments.addTypes(types)
			}
		}
	}
	return comments, nil
}

func (c Comments) addTypes(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		t := spec.(*ast.TypeSpec)
		sentence, _, _ := strings.Cut(oneLine(decl.Doc.Text()), ". ")
		c[t.Name.Name] = strings.TrimSuffix(sentence, ".")
		if structure, ok := t.Type.(*ast.StructType); ok {
			c.addFields(t.Name.Name, structure.Fields.List)
		}
	}
}

// addFields names the fields that a comment mentions as files do.
func (c Comments) addFields(owner string, fields []*ast.Field) {
	keys := map[string]string{}
	for _, f := range fields {
		if f.Tag != nil && len(f.Names) == 1 {
			keys[f.Names[0].Name] = reflect.StructTag(strings.Trim(f.Tag.Value, "`")).Get("yaml")
		}
	}
	for _, f := range fields {
		comment := goName.ReplaceAllStringFunc(oneLine(f.Doc.Text()+f.Comment.Text()), func(word string) string {
			if key := keys[word]; key != "" && key != "-" {
				return "`" + key + "`"
			}
			return word
		})
		for _, name := range f.Names {
			c[owner+"."+name.Name] = comment
		}
	}
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
