import { expect, test } from "vitest";
import { framesInProject, readFrames } from "../src/code/rank/frames.ts";
import { spelledOut } from "../src/code/rank/messages.ts";
import { readQuestion } from "../src/code/rank/question.ts";
import { createTermFinder } from "../src/code/rank/terms.ts";

test.each([
	["how are routes registered?", "rout regist"],
	["parseHTTPHeader_v2", "pars http header v2"],
	["retry policies", "retr polic"],
	["is", "is"],
	["größe der 订单", "größe der 订单"],
	["unit tests for the cart", "cart"],
	["testing client", "test client"],
	['Traceback (most recent call last):\n  File "/a/b.py", line 3, in run\n    go()\nKeyError: /tmp/x', "key error"],
	["Error: boom\n  at x (/node_modules/a.js:1:1)\n  at Cart.total (/dist/main.js:1:9)", "error boom cart total"],
	['"( * -', ""],
])("%j has the terms %j", (text, prefixes) => {
	expect(readQuestion(text).terms.map(({ prefix }) => prefix)).toEqual(prefixes.split(" ").filter(Boolean));
});

test.each([
	["tests for the cart", true],
	["where is login tested", true],
	["which test covers refunds", true],
	["test_discount", true],
	["CartTest", true],
	["TestCartTotal", true],
	["cart spec", true],
	["the test client", false],
	["testing helpers", false],
	["latest version", false],
	["pytest plugin", false],
	["fix the rounding of totals so that the tests pass", false],
	["add a discount to the cart, and write a test", false],
])("%j asks for tests: %s", (text, expected) => {
	expect(readQuestion(text).wantsTests).toBe(expected);
});

test("a term matches the start of a word in any style, and a very short one only a whole word", () => {
	const find = createTermFinder(readQuestion("port id").terms);
	const text = ["import x", "usePorts", "HTTPPort", "MAX_PORT id", "REPORT idle valid", "userId", "", "port"].join(
		"\n",
	);
	expect(Object.fromEntries(find(text))).toEqual({ 2: 1, 3: 1, 4: 3, 6: 2, 8: 1 });
});

const FILES = [
	...["src/shop/cart.py", "src/shop/views.py", "app.py", "lib/utils.js", "lib/cart.js", "cart.go", "src/cart.rs"],
	...["src/main/java/com/shop/Cart.java", "src/main/java/com/shop/List.java", "src/main/java/com/shop/Db.java"],
	...["Shop/Cart.cs", "src/Cart.php", "lib/cart.rb", "src/cart.ts", "a/index.js", "b/index.js", "cart.c"],
];

test.each([
	[
		'  File "/srv/shop/views.py", line 9, in show\n  File "/v/site-packages/flask/app.py", line 5, in run\n  File "/v/site-packages/shop/cart.py", line 3, in total',
		"src/shop/cart.py:3 src/shop/views.py:9",
	],
	['  File "C:\\My Code\\shop\\cart.py", line 3, in total', "src/shop/cart.py:3"],
	[
		"at total (file:///ci/lib/cart.js:4:11)\nat x (/ci/node_modules/express/lib/utils.js:8:1)\nat /ci/b/index.js:2:1\nat node:internal/cart.js:1:1",
		"lib/cart.js:4 b/index.js:2",
	],
	["\t/home/u/go/pkg/mod/x.org/shop@v1.2.0/cart.go:12 +0x1d\n\t/usr/local/go/src/net/cart.go:7 +0x1", "cart.go:12"],
	["thread 'main' panicked at src/cart.rs:7:5:", "src/cart.rs:7"],
	[
		"\tat com.shop.Cart$Line.total(Cart.java:12)\n\tat java.base/java.util.List.of(List.java:9)\nCaused by: x\n\tat com.shop.Db.open(Db.java:4)",
		"src/main/java/com/shop/Db.java:4 src/main/java/com/shop/Cart.java:12",
	],
	["   at Shop.Cart.Total() in C:\\work\\Shop\\Cart.cs:line 21", "Shop/Cart.cs:21"],
	["thrown in /var/www/src/Cart.php on line 5\n#0 /var/www/src/Cart.php(9): x()", "src/Cart.php:5 src/Cart.php:9"],
	["/app/lib/cart.rb:3:in `total': divided by 0", "lib/cart.rb:3"],
	["src/cart.ts(3,7): error TS2322", "src/cart.ts:3"],
	["cart.c:8:2: error: expected ';'", "cart.c:8"],
	["at /elsewhere/cart.js:4:1, or see example.com:8080", ""],
])("the trace %j names %j", (trace, expected) => {
	const frames = framesInProject(readFrames(trace), FILES, "shop");
	expect(frames.map(({ path, line }) => `${path}:${line}`).join(" ")).toBe(expected);
});

test.each([
	['fmt.Errorf("unknown command %q for %q", a, b)', 'Error: unknown command "srve" for "app"', 3],
	['raise ValueError(f"No item {sku!r} in the cart")', "ValueError: No item 'x' in the cart", 5],
	['fail("Expected " + a + " but was " + b)', "Expected BEGIN_OBJECT but was STRING", 3],
	["Working outside of request context. This typically means", "Working outside of request context", 5],
	['throw Error("Unknown option " + name)', "TypeError: Unknown option retries", 2],
	['title = "Unknown option"', "warn of an unknown option", 0],
	["Return the JSON of a config entry.", "retry the setup of a config entry", 0],
	['log("cart is empty")', "the empty cart is shown", 0],
	['x = "cart"', "cart is empty", 0],
])("%j spells out of %j %i words", (line, message, expected) => {
	expect(spelledOut(line, readQuestion(message))).toBe(expected);
});
