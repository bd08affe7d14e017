// Prints each method under a directory, with the lines that javac binds to it, to its overrides or to what it overrides.
// Usage: java JavaTruth.java ROOT
import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.tools.*;

public class JavaTruth {
	record Declaration(String file, long line) {}

	static final Map<ExecutableElement, Declaration> declarations = new LinkedHashMap<>();
	static final Map<Element, Set<String>> lines = new HashMap<>();
	static final Map<Element, Set<Element>> families = new HashMap<>();
	static JavacTask task;
	static DocTrees trees;

	public static void main(String[] args) throws Exception {
		Path root = Path.of(args[0]);
		List<Path> paths = Files.walk(root)
			.filter(path -> path.toString().endsWith(".java") && !path.endsWith("module-info.java")).sorted().toList();
		JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
		var sources = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjectsFromPaths(paths);
		// Annotations from other packages are missing, which does not stop names from being bound.
		var options = List.of("-proc:none", "-XDshould-stop.ifError=FLOW");
		task = (JavacTask) compiler.getTask(null, null, diagnostic -> {}, options, null, sources);
		trees = DocTrees.instance(task);
		var units = task.parse();
		task.analyze();
		for (CompilationUnitTree unit : units) {
			String file = root.relativize(Path.of(unit.getSourceFile().toUri())).toString();
			new Binder(unit, file, unit.getSourceFile().getCharContent(true).toString()).scan(unit, null);
		}
		for (ExecutableElement method : declarations.keySet()) joinOverridden(method, method.getEnclosingElement().asType());

		List<String> symbols = new ArrayList<>();
		declarations.forEach((method, at) -> {
			Set<Element> family = familyOf(method);
			Name owner = method.getEnclosingElement().getSimpleName();
			// A method that overrides one of the JDK's cannot be renamed.
			if (owner.isEmpty() || !declarations.keySet().containsAll(family)) return;
			String edits = json(family.stream().flatMap(member -> lines.get(member).stream()).distinct().sorted());
			symbols.add("{\"name\":\"%s\",\"owner\":\"%s\",\"file\":\"%s\",\"line\":%d,\"edits\":%s}"
				.formatted(method.getSimpleName(), owner, at.file, at.line, edits));
		});
		String files = json(paths.stream().map(path -> root.relativize(path).toString()));
		System.out.println("{\"files\":" + files + ",\"symbols\":" + symbols + "}");
	}

	static String json(Stream<String> items) {
		return items.map(item -> '"' + item + '"').toList().toString();
	}

	static Set<Element> familyOf(Element method) {
		return families.computeIfAbsent(method, key -> new HashSet<>(Set.of(key)));
	}

	static void joinOverridden(ExecutableElement method, TypeMirror type) {
		for (TypeMirror parent : task.getTypes().directSupertypes(type)) {
			if (parent.getKind() != TypeKind.DECLARED) continue;
			for (Element member : task.getTypes().asElement(parent).getEnclosedElements()) {
				if (member instanceof ExecutableElement other
					&& task.getElements().overrides(method, other, (TypeElement) method.getEnclosingElement())) {
					Set<Element> family = familyOf(method);
					family.addAll(familyOf(other));
					for (Element relative : family) families.put(relative, family);
				}
			}
			joinOverridden(method, parent);
		}
	}

	/** javac binds a link to the first overload that would accept its types, though a later one has exactly them. */
	static Element exactOverload(Element linked, String link) {
		if (!(linked instanceof ExecutableElement) || !link.contains("(")) return linked;
		String wanted = withoutPackages(link.substring(link.indexOf('#') + 1));
		for (Element other : linked.getEnclosingElement().getEnclosedElements()) {
			if (!(other instanceof ExecutableElement method)) continue;
			String types = method.getParameters().stream()
				.map(parameter -> task.getTypes().erasure(parameter.asType()).toString()).collect(Collectors.joining(","));
			if (withoutPackages(method.getSimpleName() + "(" + types + ")").equals(wanted)) return method;
		}
		return linked;
	}

	static String withoutPackages(String signature) {
		return signature.replaceAll("\\s|\\w+\\.(?=\\w)", "");
	}

	static class Binder extends TreePathScanner<Void, Void> {
		final CompilationUnitTree unit;
		final String file;
		final String text;
		final DocSourcePositions positions = trees.getSourcePositions();

		Binder(CompilationUnitTree unit, String file, String text) {
			this.unit = unit;
			this.file = file;
			this.text = text;
		}

		void record(Element element, long offset) {
			if (element == null || element.getKind() != ElementKind.METHOD || offset < 0) return;
			lines.computeIfAbsent(element, key -> new HashSet<>()).add(file + ":" + unit.getLineMap().getLineNumber(offset));
		}

		@Override
		public Void scan(Tree tree, Void unused) {
			if (tree == null) return null;
			TreePath path = new TreePath(getCurrentPath() == null ? new TreePath(unit) : getCurrentPath(), tree);
			if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree || tree instanceof MemberReferenceTree)
				record(trees.getElement(path), positions.getEndPosition(unit, tree) - 1);
			if (tree instanceof MethodTree || tree instanceof ClassTree || tree instanceof VariableTree) scanLinks(path);
			return super.scan(tree, unused);
		}

		@Override
		public Void visitImport(ImportTree tree, Void unused) {
			if (tree.isStatic() && tree.getQualifiedIdentifier() instanceof MemberSelectTree select) {
				Element type = trees.getElement(TreePath.getPath(unit, select.getExpression()));
				for (Element member : type == null ? List.<Element>of() : type.getEnclosedElements())
					if (member.getSimpleName().equals(select.getIdentifier())) record(member, positions.getStartPosition(unit, tree));
			}
			return null;
		}

		@Override
		public Void visitMethod(MethodTree tree, Void unused) {
			if (tree.getReturnType() != null && trees.getElement(getCurrentPath()) instanceof ExecutableElement method) {
				Matcher name = Pattern.compile(Pattern.quote(tree.getName().toString()) + "\\s*\\(").matcher(text);
				if (name.find((int) Math.max(0, positions.getEndPosition(unit, tree.getReturnType())))) {
					declarations.put(method, new Declaration(file, unit.getLineMap().getLineNumber(name.start())));
					record(method, name.start());
				}
			}
			return super.visitMethod(tree, unused);
		}

		void scanLinks(TreePath path) {
			DocCommentTree comment = trees.getDocCommentTree(path);
			if (comment == null) return;
			new DocTreePathScanner<Void, Void>() {
				@Override
				public Void visitReference(ReferenceTree link, Void unused) {
					Element linked = exactOverload(trees.getElement(getCurrentPath()), link.getSignature());
					record(linked, positions.getStartPosition(unit, comment, link));
					return null;
				}
			}.scan(new DocTreePath(path, comment), null);
		}
	}
}
