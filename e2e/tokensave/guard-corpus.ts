// Commands for the guard to judge, model-labelled. Only the symbol searches are ever executed, to check its answers.

const WELL = "class WellModel:\n    def render(self):\n        return 'well'\n";

/** Every name that the commands look for is defined here, wherever they look, so a pass is never a failed lookup. */
export const PROJECT = {
	"src/models.py": `${WELL}\n\ndef well_model():\n    return WellModel()\n`,
	"src/views.py": "from models import WellModel\n\n\ndef show():\n    return WellModel().render()\n",
	"src/words.py": [
		"TODO",
		"FIXME",
		"error",
		"password",
		"config",
		"test",
		"timeout",
		"connection",
		"id",
		"version",
		"migration",
		"content_type",
	]
		.map((word) => `def ${word}():\n    pass\n`)
		.join("\n\n"),
	"src/web/pump.ts": [
		"export interface PumpOptions { rate: number }",
		"export type PumpId = string;",
		"export const MAX_DEPTH = 900;",
		"export class PumpStation { drain(): void {} }",
		"export async function startPump(options: PumpOptions) { return new PumpStation(); }\n",
	].join("\n"),
	"src/core/lib.rs":
		"pub struct Reservoir;\npub trait Drillable {}\npub enum Phase { Oil }\nimpl Reservoir {\n    pub fn flow_rate(&self) -> u32 { 1 }\n}\n",
	"src/core/job.rs": `pub struct Job { pub status: u8 }\npub enum Tool { Cargo }\npub(crate) fn load_job() {}\n${[
		..."ABCDEF",
	]
		.map((name) => `struct ${name};\nimpl ${name} { fn parse() {} }\n`)
		.join("")}`,
	"cmd/gauge/main.go": "package main\n\ntype Gauge struct{}\n\nfunc ReadPressure() int { return 1 }\n",
	"my lib/größe.py": "def größe():\n    pass\n",
	"src/migrations/0001_initial.py": WELL,
	"src/generated/client.py": WELL,
	"config/local.py": WELL,
	"docs/example.py": WELL,
	"docs/guide.md": "# WellModel\n\n## Deployment\n",
	"logs/app.log": "WellModel: connection refused\n",
	"node_modules/x/index.js": "class WellModel {}\n",
	"vendor/y/well.py": WELL,
	"dist/bundle.js": "class WellModel {}\n",
	".github/workflows/ci.yml": "name: WellModel\n",
	"data/wells.json": '{ "WellModel": 1 }\n',
	"pyproject.toml": '[project]\nname = "WellModel"\n',
	"../other/src/models.py": WELL,
};

const lines = (text: TemplateStringsArray) => text.raw[0].trim().replaceAll("\\`", "`").split("\n");

/** Plain searches for a symbol, which TokenSave can answer. */
export const SYMBOL_SEARCHES = lines`
rg "WellModel" .
rg well_model .
rg '\bWellModel\b' src
cd src && rg 'def well_model'
rg -i wellmodel
rg WellModel
rg "^class WellModel\b"
rg "class WellModel:" src
rg "pub fn flow_rate\("
rg -n WellModel src
rg -nw WellModel src/
rg -n --no-heading WellModel ./src
rg -i wellmodel .
rg -S wellmodel src
rg -F WellModel .
rg -e WellModel src
rg -- WellModel .
rg '\bWellModel\b'
rg "\bWellModel\b" src cmd
rg 'def well_model'
rg -n "def well_model\(" src
rg -n '^def well_model' .
rg -n '^\s*def render' src
rg "class\s+WellModel" .
rg 'well_model\(' --type py
rg -tpy WellModel
rg WellModel -g '*.py'
rg WellModel --glob '**/*.py' src
rg WellModel -g '!node_modules' -g '!dist/**' .
rg --color=never -n WellModel .
rg WellModel . 2>/dev/null
rg WellModel src 2>&1
rg WellModel ~/project/src
rg '\.render\(' src
rg -n "export async function startPump" src/web
rg "function startPump" -t ts
rg "interface PumpOptions" -g '*.{ts,tsx}'
rg "type PumpId =" src
rg "export const MAX_DEPTH" .
rg -n MAX_DEPTH
rg "new PumpStation" src
rg "pub struct Reservoir" --type rust
rg "impl Reservoir" src/core
rg "trait Drillable"
rg "enum Phase" src
rg -n "fn flow_rate" .
rg "func ReadPressure" -t go
rg "type Gauge struct" cmd
rg -F "pub(crate) fn load_job" --max-columns 200 --sort path
rg WellModel -g '!*test*'
grep -rn WellModel --exclude-dir=tests --binary-files=without-match .
rg größe "my lib"
cd src && rg WellModel
cd src/web && rg -n startPump .
cd ~/project && grep -rn "WellModel" src 2>/dev/null
cd "my lib" && grep -r größe .
grep -R "class WellModel" .
grep -rn WellModel .
grep -rn WellModel
grep -r -n -w WellModel src
grep -rnI --color WellModel src
grep -rni "wellmodel" .
grep -rn "\<WellModel\>" src
grep -rnE "class\s+WellModel" src
grep -rn "def well_model(" .
grep -rn "well_model(" --include=*.py .
grep -rn "startPump" --include="*.ts" --include="*.tsx" src
grep -rn startPump --include=*.{ts,js} .
grep -r WellModel . --exclude-dir=node_modules --exclude-dir=.git
grep -r WellModel . --exclude-dir={node_modules,dist}
grep --recursive --line-number ReadPressure cmd
egrep -rn "fn flow_rate" src
find . -iname "*wellmodel*"
find . -name "*WellModel*"
find src -type f -iname '*well_model*'
find . -iname "*well-model*" 2>/dev/null
find . -name "PumpStation*" -not -path "*/node_modules/*"
find src -iname "*pumpstation*.ts"
cd src && find . -iname "*reservoir*"
`;

/** Everything else. A block of any of these is wrong. */
export const OTHER_COMMANDS = [
	...lines`
grep -n WellModel src/models.py
rg -l WellModel
rg "^class WellModel\b" -A 20
rg "class WellModel:" -C3 src
rg "pub fn flow_rate\(" -B2 -A10
grep -rl "WellModel" src/
grep -rn -A 15 "class PumpStation" src
rg TODO .
grep -rn "connection refused" src
find src -type f
rg WellModel -g '*.md'
rg WellModel node_modules/x
cd /other/repo && rg WellModel
grep -rn WellModel . && ./deploy.sh
cd ../other && rg WellModel
rg WellModel ../other/src
rg WellModel ..
rg WellModel ~
rg WellModel src ../other
rg WellModel src/models.py src/views.py
rg WellModel src src/views.py
rg WellModel src/*.py
rg WellModel missing
rg WellModel logs
rg WellModel logs/app.log
grep -rn WellModel config/
grep -rn WellModel docs
grep -rn WellModel src/migrations
cd src/migrations && grep -r "class WellModel" .
rg WellModel src/generated
rg WellModel vendor
rg WellModel dist
rg WellModel .github
rg WellModel data
rg WellModel src docs
rg WellModel -t md
rg WellModel -t yaml -t py
rg WellModel --type json
rg WellModel -g '*.toml'
rg WellModel -g '*.{py,md}'
rg WellModel -g '*.log' .
rg WellModel -g 'Dockerfile*'
rg WellModel -g '**/migrations/*.py'
rg WellModel -g '*_pb2.py'
rg WellModel -g '!*.py'
rg WellModel -g '!src'
rg WellModel -T py
rg WellModel -t ts
grep -rn WellModel --include='*.go' .
grep -r WellModel --include='*.yml' .
grep -r WellModel --include=*.json .
grep -r WellModel --exclude='*.py' .
grep WellModel
grep WellModel .
grep WellModel pyproject.toml
grep -A 20 "class WellModel" src/models.py
grep -rv WellModel src
grep -rc WellModel src
grep -rL WellModel src
grep -ro WellModel src
grep -rq WellModel src
grep -rf patterns.txt src
grep -r -e WellModel -e startPump src
rg -c WellModel
rg --count-matches WellModel
rg -v WellModel src
rg -o WellModel
rg --files-without-match WellModel src
rg WellModel -r Well
rg -rn WellModel
rg --json WellModel
rg -uu WellModel
rg --hidden WellModel
rg --no-ignore WellModel .
rg -z WellModel
rg -U 'class WellModel'
rg --pre ./decode WellModel
rg --some-new-flag WellModel
rg --files
rg --files -g '*WellModel*'
rg --version
rg -F '\bWellModel\b'
rg 'WellModel|startPump'
grep -rn "WellModel\|well_model" src
rg 'Well.*Model'
rg 'Well\w+'
rg '[Ww]ellModel'
rg 'class \w+\(WellModel\)'
rg 'WellModel$'
rg '(?i)wellmodel'
rg 'import.*WellModel'
rg 'from models import'
rg 'WellModel is deprecated'
rg 'WellModel\(name='
rg 'models\.py'
rg 'well-model' src
rg WellMod
rg wellmodel
rg NoSuchSymbol .
rg Deployment .
rg FIXME
grep -rn "TODO" src
grep -rni "todo" .
grep -ri error .
rg -i password
rg -i content-type
rg -n status .
rg -n parse src
find . -name "Cargo*"
find . -name "*migration*"
rg "type error" src
rg "new version" .
rg 'timeout:' .
rg 'timeout = ' src
rg id .
rg 8080
rg ''
rg WellModel | head -20
rg -l WellModel | xargs sed -i 's/WellModel/Well/g'
grep -rn WellModel src | grep -v test
grep -rn WellModel . | wc -l
cat src/models.py | grep WellModel
rg WellModel > hits.txt
rg WellModel >> hits.txt
rg WellModel 2> errors.txt
rg WellModel >/dev/null
rg WellModel &>/dev/null
rg WellModel < src/models.py
rg WellModel <<< "class WellModel"
rg WellModel &
rg WellModel || echo none
rg WellModel; make test
rg WellModel && rg startPump
cd src; rg WellModel
cd src || rg WellModel
cd src && rg WellModel && pytest
cd src && cd .. && rg WellModel
cd - && rg WellModel
cd && rg WellModel
cd "$ROOT" && rg WellModel
make && rg WellModel
! rg WellModel
time rg WellModel
(rg WellModel)
{ rg WellModel; }
if rg -q WellModel; then echo yes; fi
for d in src cmd; do rg WellModel $d; done
rg "$NAME" .
rg WellModel "$DIR"
rg WellModel $(git ls-files)
rg WellModel \`pwd\`
rg WellModel {src,docs}
vim $(rg -l WellModel)
diff <(rg WellModel src) <(rg WellModel docs)
RIPGREP_CONFIG_PATH=rg.conf rg WellModel
sudo grep -r WellModel .
xargs grep -rn WellModel
echo "rg WellModel ."
echo 'a && rg WellModel .'
# rg WellModel .
rg "WellModel .
./rg WellModel .
git grep WellModel
git grep -n "class WellModel" -- '*.py'
git log -S WellModel --oneline
git log --grep WellModel
git commit -m "Rename WellModel && rg WellModel"
git diff HEAD~1 -- src/models.py
git status --short
git blame -L 1,20 src/models.py
find . -name "*.py"
find . -name models.py
find . -name "WellModel.py"
find . -name "*_model.py"
find . -name "*wellmodel*.md"
find . -name "*config*"
find . -iname "*test*"
find . -name "test_*"
find . -type d -iname "*wellmodel*"
find . -iname "*wellmodel*" -delete
find . -iname "*wellmodel*" -exec rm {} +
find . -iname "*wellmodel*" -mtime -1
find . -iname "*wellmodel*" -o -iname "*pump*"
find . ! -iname "*wellmodel*"
find . -not -name "*WellModel*"
find . -iname *wellmodel*
find / -iname "*wellmodel*" 2>/dev/null
find node_modules -iname "*wellmodel*"
find logs -name "*WellModel*"
find . -iname "*nosuchsymbol*"
find . -name "*.pyc" -print0 | xargs -0 rm
find . -size +10M
find
python -m pytest -k WellModel -x
pytest tests/test_models.py::WellModel -q 2>&1 | tail -30
python manage.py makemigrations --check
python -c "from models import WellModel; print(WellModel())"
pip list | grep -i django
uv run ruff check src --fix
mypy src | grep WellModel
cargo test flow_rate -- --nocapture
cargo build 2>&1 | grep -A5 '^error'
cargo clippy --all-targets -- -D warnings
cargo tree -i serde
cd src/core && cargo doc --no-deps
go test ./... -run ReadPressure
go vet ./cmd/...
go doc Gauge
gofmt -l . && go build ./...
npm test -- -t startPump
npx tsc --noEmit | grep PumpOptions
npm ls | grep rxjs
pnpm --filter web build
node --test src/web
docker ps | grep WellModel
docker logs api 2>&1 | grep -i error
docker compose exec api grep -rn WellModel .
docker run --rm -v "$PWD":/w alpine find /w -iname "*wellmodel*"
docker build -t wells .
kubectl get pods -A | grep -v Running
ssh build "cd project && rg WellModel ."
journalctl -u wells --grep WellModel
ps aux | grep python
pgrep -f WellModel
zgrep WellModel logs/app.log.gz
tail -f logs/app.log | grep --line-buffered WellModel
sed -n '/class WellModel/,/^$/p' src/models.py
awk '/WellModel/ { print FILENAME }' src/*.py
jq .WellModel data/wells.json
ls -R src
wc -l src/*.py
make -j4 test
`,
	"rg WellModel .\nmake deploy",
	"cat > notes.sh <<'END'\ncd src && rg WellModel .\nEND",
];
