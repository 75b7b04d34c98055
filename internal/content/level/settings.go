package level

import (
	"reflect"

	"fivefold/internal/def"
)

// Settings is the stack's values, in maps and pointers of the caller's own.
// A field that no layer gives an indexed row is zero.
func (s *Stack) Settings() *def.Settings { return build[def.Settings](s) }

// build needs T to be the struct that the stack's schema was made from.
func build[T any](s *Stack) *T {
	settings := new(T)
	root := reflect.ValueOf(settings).Elem()
	for k, e := range s.values {
		t := k.field.table
		switch target := root.FieldByIndex(t.path); {
		case t.typ == translatedType:
			translate(target.Addr().Interface().(*def.Translated), k.language, e.text)
		case t.isDirective():
			e.store(target)
		default:
			update(target, k.row, func(row reflect.Value) {
				update(row.FieldByIndex(k.field.path), k.item, e.store)
			})
		}
	}
	return settings
}

func translate(t *def.Translated, language, text string) {
	if language == "" {
		t.Plain = text
		return
	}
	if t.ByLanguage == nil {
		t.ByLanguage = map[string]string{}
	}
	t.ByLanguage[language] = text
}

// update changes a map's element at an index, or any other target itself.
func update(target reflect.Value, index int, change func(reflect.Value)) {
	if target.Kind() != reflect.Map {
		change(target)
		return
	}
	if target.IsNil() {
		target.Set(reflect.MakeMap(target.Type()))
	}
	at := reflect.ValueOf(index)
	element := reflect.New(target.Type().Elem()).Elem()
	if old := target.MapIndex(at); old.IsValid() {
		element.Set(old)
	}
	change(element)
	target.SetMapIndex(at, element)
}

func (s Scalar) store(target reflect.Value) {
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	switch {
	case s.kind.isText():
		target.SetString(s.text)
	case s.kind == switchKind:
		target.SetBool(s.number == 1)
	default:
		target.SetInt(s.number)
	}
}
