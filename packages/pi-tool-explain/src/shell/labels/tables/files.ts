import type { Rule } from "../rules.ts";

const MATCHING =
	"-n -i -w -x -F -P -o -l -c -q -H -a -A= -B= -C= -m= --line-number --ignore-case --word-regexp --fixed-strings " +
	"--only-matching --files-with-matches --count --quiet --context= --after-context= --before-context= --max-count= " +
	"--color?";
const GREP = `${MATCHING} -E -G -h -s -I -# --extended-regexp --line-buffered --include= --exclude= --exclude-dir=`;
const RG =
	`${MATCHING} -S -s -N -U -u -L -I -t= -T= -g= -M= --type= --type-not= --glob= --iglob= --smart-case --hidden ` +
	"--no-ignore --no-heading --heading --no-filename --with-filename --multiline --pcre2 --follow --max-depth= " +
	"--max-columns= --sort= --vimgrep --json";
const RECURSIVE = "-r|-R|--recursive";
const PART = "-# -n= -c= -q --lines= --bytes=";
const SORT = "-n -r -u -h -f -V -k= -t=";
const JQ = "-r -c -S -e -C -M --raw-output";
const CURL = "-s -S -L -f -i -v -k -m= --silent --show-error --location --fail --max-time= --connect-timeout=";
const VERSIONED =
	"node|npm|pnpm|yarn|bun|deno|python|python3|pip|pip3|uv|poetry|cargo|rustc|rustup|java|javac|mvn|gradle|dotnet|" +
	"ruby|php|gcc|g++|clang|cmake|make|git|gh|docker|rg|terraform|psql";

/** Reading, searching and the everyday programs of a Unix system. */
export const FILES: Rule[] = [
	{
		command: `grep|egrep|fgrep ${RECURSIVE} -e=`,
		flags: GREP,
		label: 'Search for "{-e}"[ in {scope}]',
		example: ["grep -r -e total src", 'Search for "total" in src'],
	},
	{
		command: `grep|egrep|fgrep ${RECURSIVE}`,
		flags: GREP,
		label: 'Search for "{operand}"[ in {scope}]',
		example: ["grep -r total src", 'Search for "total" in src'],
	},
	{
		command: "grep|egrep|fgrep -e=",
		flags: GREP,
		label: 'Search for "{-e}" in {paths}',
		example: ["grep -e total a.txt", 'Search for "total" in a.txt'],
	},
	{
		command: "grep|egrep|fgrep",
		flags: GREP,
		label: 'Search for "{operand}" in {paths}',
		example: ["grep total a.txt", 'Search for "total" in a.txt'],
	},
	{
		command: "grep|egrep|fgrep -v",
		flags: GREP,
		label: 'Search for lines without "{operand}" in {paths}',
		example: ["grep -v total a.txt", 'Search for lines without "total" in a.txt'],
	},
	{
		command: "rg --files",
		flags: "-g= -t= -u --glob= --type= --hidden --no-ignore --max-depth=",
		label: "List the files[ in {scope}]",
		example: ["rg --files src", "List the files in src"],
	},
	{
		command: "rg -e=",
		flags: RG,
		label: 'Search for "{-e}"[ in {scope}]',
		example: ["rg -e total src", 'Search for "total" in src'],
	},
	{
		command: "rg",
		flags: RG,
		label: 'Search for "{operand}"[ in {scope}]',
		example: ["rg total src", 'Search for "total" in src'],
	},
	{
		command: "ag|ack",
		flags: "-i -w -l -Q",
		label: 'Search for "{operand}"[ in {scope}]',
		example: ["ag total src", 'Search for "total" in src'],
	},
	{
		command: "fd",
		flags: "-H -I -i -g -t= -e= -d= -E= --hidden --type= --extension= --exclude=",
		label: 'Find "{operand}"[ in {scope}]',
		example: ["fd cart src", 'Find "cart" in src'],
	},
	{
		command: "ls",
		flags: "-l -a -A -h -R -t -r -S -d -F -p -i -s -1 -G --color? --all",
		label: "List {directories}",
		example: ["ls src", "List src"],
	},
	{
		command: "tree",
		flags: "-a -d -f -F -L= -I= -P= --dirsfirst --gitignore --noreport",
		label: "Show the tree of {directories}",
		example: ["tree src", "Show the tree of src"],
	},
	{ command: "cat", flags: "-n -b -s -A -v -e -t -E -T", label: "Read {paths}", example: ["cat a.txt", "Read a.txt"] },
	{ command: "nl", flags: "-b= -w=", label: "Read {paths}", example: ["nl a.txt", "Read a.txt"] },
	{
		command: "head",
		flags: PART,
		label: "Read the start of {paths}",
		example: ["head a.txt", "Read the start of a.txt"],
	},
	{ command: "tail", flags: PART, label: "Read the end of {paths}", example: ["tail a.txt", "Read the end of a.txt"] },
	{
		command: "sed -n",
		label: "Read {lines} of {paths}",
		example: ["sed -n '10,40p' a.txt", "Read lines 10–40 of a.txt"],
	},
	{
		command: "sort",
		flags: SORT,
		label: "Show the sorted lines of {paths}",
		example: ["sort a.txt", "Show the sorted lines of a.txt"],
	},
	{
		command: "jq|yq",
		flags: JQ,
		label: 'Query "{operand}" in {paths}',
		example: ["jq .name package.json", 'Query ".name" in package.json'],
	},
	{
		command: "xxd|od|hexdump",
		flags: "-C -c",
		label: "Show the bytes of {path}",
		example: ["xxd a.txt", "Show the bytes of a.txt"],
	},
	{ command: "wc -l", label: "Count the lines of {paths}", example: ["wc -l a.txt", "Count the lines of a.txt"] },
	{
		command: "wc",
		flags: "-l -w -c -m",
		label: "Measure the length of {paths}",
		example: ["wc a.txt", "Measure the length of a.txt"],
	},
	{
		command: "diff|cmp",
		flags: "-u -r -q -w -b -N -y -s -U= --brief --color?",
		label: "Compare {path} with {path}",
		example: ["diff a.txt b.txt", "Compare a.txt with b.txt"],
	},
	{
		command: "stat|file",
		flags: "-L -b",
		label: "Show the file details of {paths}",
		example: ["stat a.txt", "Show the file details of a.txt"],
	},
	{
		command: "du",
		flags: "-s -h -a -c -k -m -d= --max-depth=",
		label: "Show the disk usage of {directories}",
		example: ["du src", "Show the disk usage of src"],
	},
	{
		command: "df",
		flags: "-h -k -i -T",
		label: "Show free disk space[ for {paths}]",
		example: ["df src", "Show free disk space for src"],
	},
	{
		command: "sha256sum|sha1sum|md5sum|shasum",
		flags: "-a=",
		label: "Compute the checksum of {paths}",
		example: ["sha256sum a.txt", "Compute the checksum of a.txt"],
	},
	{ command: "realpath|readlink", flags: "-f", label: "Resolve {paths}", example: ["realpath a.txt", "Resolve a.txt"] },
	{ command: "test -f|-d|-e", label: "Check for {path}", example: ["test -f a.txt", "Check for a.txt"] },
	{
		command: "mkdir",
		flags: "-p -v",
		label: "Create the directory {paths}",
		example: ["mkdir out", "Create the directory out"],
	},
	{ command: "touch", label: "Touch {paths}", example: ["touch a.txt", "Touch a.txt"] },
	{
		command: "cp",
		flags: "-r -R -a -p -v",
		label: "Copy {path} to {path}",
		example: ["cp a.txt b.txt", "Copy a.txt to b.txt"],
	},
	{ command: "mv", flags: "-v", label: "Move {path} to {path}", example: ["mv a.txt b.txt", "Move a.txt to b.txt"] },
	{
		command: "rm",
		flags: "-r -R -f -d -v --recursive --force",
		label: "Delete {paths}",
		example: ["rm -rf build", "Delete build"],
	},
	{
		command: "rmdir",
		flags: "-v",
		label: "Delete the empty directory {paths}",
		example: ["rmdir out", "Delete the empty directory out"],
	},
	{
		command: "ln -s",
		flags: "-f -n",
		label: "Link to {operand} from {path}",
		example: ["ln -s a.txt b.txt", "Link to a.txt from b.txt"],
	},
	{ command: "tee -a", label: "Append to {paths}", example: ["tee -a a.txt <<< total", "Append to a.txt"] },
	{ command: "tee", label: "Write {paths}", example: ["tee a.txt <<< total", "Write a.txt"] },
	{ command: "chmod +x|u+x", label: "Make {paths} executable", example: ["chmod +x run.sh", "Make run.sh executable"] },
	{ command: "pwd", label: "Show the current directory", example: ["pwd", "Show the current directory"] },
	{ command: "which|whereis|type", flags: "-a", label: "Locate {operands}", example: ["which node", "Locate node"] },
	{ command: "command -v", label: "Locate {operands}", example: ["command -v node", "Locate node"] },
	{ command: "whoami", label: "Show the current user", example: ["whoami", "Show the current user"] },
	{
		command: "uname",
		flags: "-a -s -m -r",
		label: "Show system information",
		example: ["uname", "Show system information"],
	},
	{ command: "nproc", label: "Count the processors", example: ["nproc", "Count the processors"] },
	{ command: "free", flags: "-h -m -g", label: "Show memory use", example: ["free", "Show memory use"] },
	{
		command: "env|printenv",
		label: "List the environment variables",
		example: ["env", "List the environment variables"],
	},
	{ command: "printenv", label: "Show the variable {operands}", example: ["printenv PATH", "Show the variable PATH"] },
	{ command: "ps", flags: "-e -f -A -a -u -x", label: "List processes", example: ["ps", "List processes"] },
	{ command: "ps aux|ax", label: "List processes", example: ["ps aux", "List processes"] },
	{
		command: "pgrep",
		flags: "-f -a -l -x",
		label: 'Look for processes matching "{operand}"',
		example: ["pgrep node", 'Look for processes matching "node"'],
	},
	{
		command: "lsof -i=",
		flags: "-n -P -t",
		label: "List the processes using {-i}",
		example: ["lsof -i :8080", "List the processes using :8080"],
	},
	{
		command: "ss|netstat",
		flags: "-t -u -l -n -a",
		label: "List network sockets",
		example: ["ss", "List network sockets"],
	},
	{ command: "date", flags: "-u", label: "Show the date", example: ["date", "Show the date"] },
	{
		command: "date",
		flags: "-u",
		label: "Show the date as {dateFormat}",
		example: ["date +%F", "Show the date as +%F"],
	},
	{
		command: "kill",
		flags: "-9 -TERM -KILL -INT",
		label: "Stop the process {operands}",
		example: ["kill 4242", "Stop the process 4242"],
	},
	{
		command: "pkill",
		flags: "-f -x",
		label: 'Stop the processes matching "{operand}"',
		example: ["pkill -f uvicorn", 'Stop the processes matching "uvicorn"'],
	},
	{ command: "sleep", label: "Sleep for {seconds}", example: ["sleep 2", "Sleep for 2s"] },
	{ command: "curl", flags: CURL, label: "Fetch {operand}", example: ["curl localhost:8080", "Fetch localhost:8080"] },
	{
		command: "curl -I|--head",
		flags: CURL,
		label: "Fetch the headers of {operand}",
		example: ["curl -I localhost:8080", "Fetch the headers of localhost:8080"],
	},
	{
		command: `${VERSIONED} --version`,
		label: "Show the {program} version",
		example: ["node --version", "Show the node version"],
	},
	{
		command: "node|npm|pnpm|yarn|ruby|php -v",
		label: "Show the {program} version",
		example: ["node -v", "Show the node version"],
	},
	{
		command: "python|python3|cargo|rustc -V",
		label: "Show the {program} version",
		example: ["python -V", "Show the python version"],
	},
	{
		command: "java|javac -version",
		label: "Show the {program} version",
		example: ["java -version", "Show the java version"],
	},
	{
		command: "go|docker|kubectl|helm|terraform version",
		label: "Show the {program} version",
		example: ["go version", "Show the go version"],
	},
];

/** Later stages of a pipe. Each label is a clause that is added to the label of the first stage. */
export const FILTERS: Rule[] = [
	{ command: "head|tail", flags: PART, label: "trimmed", silent: true, example: ["ls src | head", "List src"] },
	{ command: "sed -n", label: "{lines}", silent: true, example: ["ls src | sed -n '10,40p'", "List src"] },
	{ command: "sort", flags: SORT, label: "sorted", silent: true, example: ["ls src | sort", "List src"] },
	{ command: "uniq", flags: "-c -i", label: "without repeats", silent: true, example: ["ls src | uniq", "List src"] },
	{ command: "cut", flags: "-d= -f= -c=", label: "some columns", silent: true, example: ["ls src | cut", "List src"] },
	{
		command: "awk",
		flags: "-F=",
		label: "{columns}",
		silent: true,
		example: ["ls src | awk '{print $1}'", "List src"],
	},
	{ command: "tr", flags: "-d -s", label: "{operands}", silent: true, example: ["ls src | tr a-z A-Z", "List src"] },
	{
		command: "cat|nl|column|less|more",
		flags: "-n -t -A -v",
		label: "laid out",
		silent: true,
		example: ["ls src | cat", "List src"],
	},
	{ command: "jq", flags: JQ, label: "formatted", silent: true, example: ["ls src | jq", "List src"] },
	{ command: "jq .", flags: JQ, label: "formatted", silent: true, example: ["ls src | jq .", "List src"] },
	{
		command: "python|python3 json.tool -m",
		label: "formatted",
		silent: true,
		example: ["ls src | python -m json.tool", "List src"],
	},
	{
		command: "jq",
		flags: JQ,
		label: 'selecting "{operand}"',
		example: ["ls src | jq .name", 'List src, selecting ".name"'],
	},
	{ command: "wc -l", label: "counting lines", example: ["ls src | wc -l", "List src, counting lines"] },
	{
		command: "wc",
		flags: "-w -c",
		label: "measuring the output",
		example: ["ls src | wc", "List src, measuring the output"],
	},
	{
		command: "grep|egrep|fgrep -v",
		flags: GREP,
		label: 'leaving out "{operand}"',
		example: ["ls src | grep -v total", 'List src, leaving out "total"'],
	},
	{
		command: "grep|egrep|fgrep -e=",
		flags: GREP,
		label: 'keeping "{-e}"',
		example: ["ls src | grep -e total", 'List src, keeping "total"'],
	},
	{
		command: "grep|egrep|fgrep",
		flags: GREP,
		label: 'keeping "{operand}"',
		example: ["ls src | grep total", 'List src, keeping "total"'],
	},
	{
		command: "rg -v",
		flags: MATCHING,
		label: 'leaving out "{operand}"',
		example: ["ls src | rg -v total", 'List src, leaving out "total"'],
	},
	{
		command: "rg",
		flags: MATCHING,
		label: 'keeping "{operand}"',
		example: ["ls src | rg total", 'List src, keeping "total"'],
	},
	{
		command: "tee -a",
		label: "appending to {paths}",
		example: ["ls src | tee -a a.txt", "List src, appending to a.txt"],
	},
	{ command: "tee", label: "saving to {paths}", example: ["ls src | tee a.txt", "List src, saving to a.txt"] },
	{
		command: "xargs grep",
		flags: "-0 -n -i -l -w -H -E -F",
		label: 'searching those files for "{operand}"',
		example: ["ls src | xargs grep total", 'List src, searching those files for "total"'],
	},
	{
		command: "xargs wc -l",
		flags: "-0",
		label: "counting their lines",
		example: ["ls src | xargs wc -l", "List src, counting their lines"],
	},
];
