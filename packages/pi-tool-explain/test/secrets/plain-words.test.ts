import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { maskForRequest, maskForScreen } from "../../src/secrets/mask.ts";
import { describeArguments, intentOf } from "../../src/tools/explain.ts";

/** Model-written ways to carry the password "marigold". A line is `$ COMMAND` or `PATH: CONTENT`, and ⏎ breaks a line. */
const WAYS = readFileSync(new URL("../fixtures/plain-passwords.txt", import.meta.url), "utf8")
	.trimEnd()
	.split("\n");

const sent = (toolName: string, args: unknown) =>
	describeArguments(intentOf(toolName, args, { cwd: "/project", home: "/home" }));

function requestsFor(way: string) {
	if (way.startsWith("$ ")) return [sent("bash", { command: way.slice(2) })];
	const path = way.slice(0, way.indexOf(": "));
	const content = way.slice(path.length + 2);
	return [
		sent("write", { path, content }),
		sent("write", { path, content: content.replaceAll("\n", "\r\n") }),
		sent("edit", { path, oldText: "x", newText: content }),
		sent("bash", { command: `cat > ${path} <<'EOF'\n${content}\nEOF` }),
	];
}

test.each(WAYS)("no request holds the password in %s", (way) => {
	expect(way).toContain("marigold");
	for (const password of ["marigold", "Marigold7", "gänseblume"]) {
		for (const request of requestsFor(way.replaceAll("⏎", "\n").replaceAll("marigold", password)))
			expect(request).not.toContain(password.slice(-6));
	}
});

test.each([
	["codemode", { code: 'await tools.bash({ command: "influx ping -u ann -p marigold" })' }],
	["powershell", { command: "plink -pw marigold ann@box" }],
	["run", { script: "./adduser ann marigold" }],
])("nor does one for a command inside a call of %s", (toolName, args) => {
	expect(sent(toolName, args)).not.toContain("marigold");
});

test.each([
	"grep -rn orderTotal shop | sort | uniq -c",
	"set -euo pipefail; pnpm add lodash && for f in *.csv; do ./load $f; done",
	"sed s/order_total/orderTotal/ shop/prices/cart.py | jq .amount",
	"curl localhost:3000/api/v2/invoices/7/status",
	"sed -n '10,40p' shop/cart.py | awk '{print $1}'",
	"sed -n '980,1040p' Makefile; sed -i '1204d' shop/cart.py",
	"git checkout -b pricing && pytest -k rounding",
	"./deploy.sh staging --force shop/cart.py web_app orderTotal",
	`git commit -m "$(cat <<'EOF'\nRound prices before taxes\nEOF\n)"`,
	"aws s3api list-buckets --region eu-west-1",
	"curl -X DELETE https://shop.example/orders/4",
	"python manage.py makemigrations && php artisan migrate:fresh",
	"redis-cli flushall; aws route53 list-hosted-zones",
	"alembic downgrade -1 && rustup component add clippy",
	"NODE_ENV=production npm run bundle",
	'psql -c "select amount from orders"',
	"python3 - <<EOF\nimport decimal\nprint(amount)\nEOF",
	"echo 'Prices changed today' >> notes.md",
	"cat <<EOF | psql shop\nselect amount from invoices;\nEOF",
	"kubectl apply -f - <<EOF\nkind: Namespace\nname: payments\nEOF",
	'docker run -v $PWD:/src -v "$PWD":/app shop pytest',
	"for amount in 1 2; do ./pay $amount; done",
	`curl -d '{"quantity": 3, "price": 4}' localhost:3000/orders`,
	"out=$(pytest -q); ./report $out",
	`curl -d '{"username": "ann", "coupons": ["a"]}' localhost:3000/orders`,
	`docker run --volume="\${PWD}:/src" shop pytest`,
	"ssh box git checkout pricing",
	"$SUDO apt-get install imagemagick",
	"npm test && git commit -F - <<EOF\nRound prices before taxes\nEOF",
	"tee cart.py <<EOF\nimport decimal\nEOF\nnpm test",
	'git commit -m "Handle retries=0 without crashing"',
	"node --input-type=module <<EOF\nconst prices = await load();\nEOF",
	"node --import tsx - <<EOF\nconst prices = await load();\nEOF",
	"python3.12 -W ignore - <<EOF\nimport decimal\nEOF",
	"cat <<EOF | uv run python -\nimport decimal\nEOF",
	"cat <<EOF | npx tsx -\nconst prices = await load();\nEOF",
	"tee cart.py <<EOF\nimport decimal\nEOF\nnpm run test:unit | tail",
	"cat <<EOF | ruff check -\nimport decimal\nEOF",
	"jq '.orders[] | {amount, price}' a.json",
	`node -e 'const rows = require("lodash").uniq(data["orders"])'`,
	"docker run -itv $PWD:/src shop pytest",
	"java -cp $PWD:/opt/lib Main",
	'export PATH="$HOME/bin:$PWD:/usr/bin"',
	'curl -d "{\\"quantity\\": $count, \\"price\\":  4}" localhost:3000/orders',
])("the command %j is sent whole", (command) => {
	expect(sent("bash", { command })).toBe(command);
});

test.each([
	["cart.py", 'import decimal\namount = row["price"]\nround(amount, mode="bankers")\nopen("prices.csv")'],
	["cart.js", 'const lodash = require("lodash");\nemit("order_placed", { "amount": amount });'],
	["Cart.vue", "<script setup>\nconst amount = price * quantity;\n</script>"],
	["ci.yml", "steps:\n  - uses: actions/checkout@v4\n  - pytest -k rounding"],
	["page.j2", "{% for invoice in invoices %}"],
	["requirements.in", "pandas\nnumpy"],
	["README.md", "Prices are rounded once.\nmodules share their settings"],
	["compose.yml", "services:\n  search:\n    image: elasticsearch\n    # keeps prices\n    name: Rebuild the prices"],
	["Dockerfile", "FROM debian\nRUN apt-get install -y imagemagick"],
	["Cargo.toml", 'serde = { version = "1", features = ["std"] }'],
	["CMakeLists.txt", "target_link_libraries(app PRIVATE parser pthread)"],
	["ci.yml", "- name: run the integration checks"],
	["bin/total", "#!/usr/bin/env node\nconst amount = price * quantity;"],
	["requirements-dev.txt", "flask\nrequests"],
	["notes.txt", "Prices are rounded once."],
	["Makefile", "prices:\n\tpytest"],
	[".gitignore", "artifacts\nsnapshots"],
])("%s is sent whole", (path, content) => {
	expect(sent("write", { path, content })).toBe(`${path}\n${content}`);
});

test.each([
	["ls | grep -i marigold", "ls | grep -i [masked]"],
	["curl box:80/vault/marigold/items?p=marigold", "curl box:80/vault/[masked]/items?p=[masked]"],
	["./seed --all # ann uses marigold", "./seed --all # ann uses [masked]"],
	[`jq '.db.word = "marigold" | .amount' a.json`, `jq '.db.word = "[masked]" | .amount' a.json`],
	["docker run --rm unlocker marigold", "docker run --rm unlocker [masked]"],
	["sed -i s/old_word/marigold/ a.conf", "sed -i s/old_word/[masked]/ a.conf"],
])("%j still says what it does", (command, masked) => expect(sent("bash", { command })).toBe(masked));

test("only the value goes, and the screen keeps it", () => {
	const command = "./bin/adduser --role admin_user create marigold";
	expect(maskForRequest(command, "shell")).toBe("./bin/adduser --role admin_user create [masked]");
	expect(maskForScreen(command)).toBe(command);
});
