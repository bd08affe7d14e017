// Prints each function and method of the module in the current directory, with the lines that go/types binds to it.
// A method counts as one with the module's interface methods that it implements.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type listed struct {
	ImportPath, Dir, Export            string
	DepOnly                            bool
	GoFiles, TestGoFiles, XTestGoFiles []string
}

type symbol struct {
	Name  string   `json:"name"`
	Owner string   `json:"owner,omitempty"`
	File  string   `json:"file"`
	Line  int      `json:"line"`
	Edits []string `json:"edits"`
}

type module struct {
	packages map[string]listed
	checked  map[string]*types.Package
	compiled types.Importer
	files    []string
}

var (
	root = must(os.Getwd())
	fset = token.NewFileSet()
	info = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (m *module) Import(path string) (*types.Package, error) {
	own, found := m.packages[path]
	if !found || own.DepOnly {
		return m.compiled.Import(path)
	}
	if m.checked[path] == nil {
		m.checked[path] = m.check(path, own.Dir, slices.Concat(own.GoFiles, own.TestGoFiles))
	}
	return m.checked[path], nil
}

func (m *module) check(path, directory string, names []string) *types.Package {
	var files []*ast.File
	for _, name := range names {
		files = append(files, must(parser.ParseFile(fset, filepath.Join(directory, name), nil, 0)))
		m.files = append(m.files, must(filepath.Rel(root, filepath.Join(directory, name))))
	}
	return must((&types.Config{Importer: m}).Check(path, fset, files, info))
}

func place(at token.Pos) (string, int) {
	position := fset.Position(at)
	return must(filepath.Rel(root, position.Filename)), position.Line
}

func load() *module {
	m := &module{packages: map[string]listed{}, checked: map[string]*types.Package{}}
	output := must(exec.Command("go", "list", "-json", "-export", "-deps", "-test", "./...").Output())
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var one listed
		must(0, decoder.Decode(&one))
		m.packages[one.ImportPath] = one
	}
	m.compiled = importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(m.packages[path].Export)
	})
	for _, path := range slices.Sorted(maps.Keys(m.packages)) {
		// go list adds a main package and a variant, "a [a.test]", for each package that has tests.
		if one := m.packages[path]; !one.DepOnly && filepath.Ext(path) != ".test" && filepath.Ext(path) != ".test]" {
			must(m.Import(path))
			m.check(path+"_test", one.Dir, one.XTestGoFiles)
		}
	}
	return m
}

func main() {
	m := load()
	lines := map[types.Object][]string{}
	for _, bound := range []map[*ast.Ident]types.Object{info.Defs, info.Uses} {
		for name, object := range bound {
			if function, ok := object.(*types.Func); ok {
				file, line := place(name.Pos())
				lines[function.Origin()] = append(lines[function.Origin()], fmt.Sprintf("%s:%d", file, line))
			}
		}
	}

	var functions []*types.Func
	var named []types.Type
	for _, object := range info.Defs {
		switch object := object.(type) {
		case *types.Func:
			functions = append(functions, object)
		case *types.TypeName:
			named = append(named, object.Type())
		}
	}
	parent := map[types.Object]types.Object{}
	familyOf := func(object types.Object) types.Object {
		for parent[object] != nil {
			object = parent[object]
		}
		return object
	}
	for _, wanted := range functions {
		receiver := wanted.Signature().Recv()
		if receiver == nil || !types.IsInterface(receiver.Type()) {
			continue
		}
		for _, candidate := range named {
			if !types.IsInterface(candidate) {
				candidate = types.NewPointer(candidate)
			}
			if types.Implements(candidate, receiver.Type().Underlying().(*types.Interface)) {
				method, _, _ := types.LookupFieldOrMethod(candidate, true, wanted.Pkg(), wanted.Name())
				if a, b := familyOf(method), familyOf(wanted); a != b && slices.Contains(functions, method.(*types.Func)) {
					parent[a] = b
				}
			}
		}
	}

	edits := map[types.Object][]string{}
	for _, function := range functions {
		edits[familyOf(function)] = append(edits[familyOf(function)], lines[function]...)
	}
	var symbols []symbol
	for _, function := range functions {
		owner := ""
		if receiver := function.Signature().Recv(); receiver != nil {
			of := receiver.Type()
			if pointer, ok := of.(*types.Pointer); ok {
				of = pointer.Elem()
			}
			if types.IsInterface(of) {
				continue
			}
			owner = types.Unalias(of).(*types.Named).Obj().Name()
		}
		file, line := place(function.Pos())
		sorted := slices.Compact(slices.Sorted(slices.Values(edits[familyOf(function)])))
		symbols = append(symbols, symbol{function.Name(), owner, file, line, sorted})
	}
	must(0, json.NewEncoder(os.Stdout).Encode(map[string]any{"files": m.files, "symbols": symbols}))
}
