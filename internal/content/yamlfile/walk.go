package yamlfile

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"fivefold/internal/def"
)

// Site is where [Walk] found a value.
type Site struct {
	Key string  // of the nearest field, as files write it
	Pos def.Pos // of the nearest definition that has one
}

// Walk visits every T in the fields that a file can set, in a fixed order and
// outer before inner. The definition is a pointer, list or map, and visit may
// change what it is given, even the key of a map.
func Walk[T any](definition any, visit func(*T, Site)) {
	w := walker[T]{visit: visit, wanted: reflect.TypeFor[T](), shapes: shapes{}}
	w.walk(reflect.ValueOf(definition), Site{})
}

type walker[T any] struct {
	visit  func(*T, Site)
	wanted reflect.Type
	shapes shapes
}

// route is the fields of a struct that can lead to the type that is wanted.
type route struct {
	fields []field
	pos    []int // as in its shape
}

// routes keeps a *route for each pair of struct and wanted type. Finding them takes longer than walking a file.
var routes sync.Map

func (w *walker[T]) walk(v reflect.Value, site Site) {
	if v.Type() == w.wanted {
		found, _ := reflect.TypeAssert[*T](v.Addr())
		w.visit(found, site)
	}
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			w.walk(v.Elem(), site)
		}
	case reflect.Slice:
		for i := range v.Len() {
			w.walk(v.Index(i), site)
		}
	case reflect.Map:
		w.walkMap(v, site)
	case reflect.Struct:
		route := w.routeFrom(v.Type())
		if route.pos != nil {
			pos, _ := reflect.TypeAssert[*def.Pos](v.FieldByIndex(route.pos).Addr())
			site.Pos = *pos
		}
		for _, f := range route.fields {
			w.walk(v.FieldByIndex(f.index), Site{f.key, site.Pos})
		}
	}
}

// walkMap visits copies and stores them back, as a map's contents have no address.
func (w *walker[T]) walkMap(v reflect.Value, site Site) {
	keys := v.MapKeys()
	slices.SortFunc(keys, compareKeys)
	for _, key := range keys {
		value := v.MapIndex(key)
		if value.Kind() == reflect.Pointer && key.Type() != w.wanted && value.Type() != w.wanted {
			w.walk(value, site)
			continue
		}
		newKey, newValue := copyOf(key), copyOf(value)
		w.walk(newKey, site)
		w.walk(newValue, site)
		v.SetMapIndex(key, reflect.Value{})
		v.SetMapIndex(newKey, newValue)
	}
}

func copyOf(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	return c
}

func compareKeys(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	}
	return cmp.Compare(a.String(), b.String())
}

func (w *walker[T]) routeFrom(t reflect.Type) *route {
	pair := [2]reflect.Type{t, w.wanted}
	if known, found := routes.Load(pair); found {
		return known.(*route)
	}
	s := w.shapes.of(t)
	r := &route{pos: s.pos}
	for _, f := range s.fields {
		if w.leadsOn(f.typ, map[reflect.Type]bool{}) {
			r.fields = append(r.fields, f)
		}
	}
	routes.Store(pair, r)
	return r
}

// leadsOn reports whether a value of type t can hold a T.
func (w *walker[T]) leadsOn(t reflect.Type, tried map[reflect.Type]bool) bool {
	if t == w.wanted {
		return true
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return w.leadsOn(t.Elem(), tried)
	case reflect.Map:
		return w.leadsOn(t.Key(), tried) || w.leadsOn(t.Elem(), tried)
	case reflect.Struct:
		if tried[t] {
			return false
		}
		tried[t] = true
		return slices.ContainsFunc(w.shapes.of(t).fields, func(f field) bool { return w.leadsOn(f.typ, tried) })
	}
	return false
}
