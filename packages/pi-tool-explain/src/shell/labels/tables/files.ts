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
	[`grep|egrep|fgrep ${RECURSIVE} -e=`, 'Search for "{-e}" in {dirs}', GREP],
	[`grep|egrep|fgrep ${RECURSIVE}`, 'Search for "{one}" in {dirs}', GREP],
	["grep|egrep|fgrep -e=", 'Search for "{-e}" in {paths}', GREP],
	["grep|egrep|fgrep", 'Search for "{one}" in {paths}', GREP],
	["grep|egrep|fgrep -v", 'Search for lines without "{one}" in {paths}', GREP],
	["rg --files", "List the files in {dirs}", "-g= -t= -u --glob= --type= --hidden --no-ignore --max-depth="],
	["rg -e=", 'Search for "{-e}" in {dirs}', RG],
	["rg", 'Search for "{one}" in {dirs}', RG],
	["ag|ack", 'Search for "{one}" in {dirs}', "-i -w -l -Q"],
	["fd", 'Find "{one}" in {dirs}', "-H -I -i -g -t= -e= -d= -E= --hidden --type= --extension= --exclude="],
	["ls", "List {dirs}", "-l -a -A -h -R -t -r -S -d -F -p -i -s -1 -G --color? --all"],
	["tree", "Show the tree of {dirs}", "-a -d -f -F -L= -I= -P= --dirsfirst --gitignore --noreport"],
	["cat", "Read {paths}", "-n -b -s -A -v -e -t -E -T"],
	["nl", "Read {paths}", "-b= -w="],
	["head", "Read the start of {paths}", PART],
	["tail", "Read the end of {paths}", PART],
	["sed -n", "Read {lines} of {paths}"],
	["sort", "Show the sorted lines of {paths}", SORT],
	["jq|yq", 'Query "{one}" in {paths}', JQ],
	["xxd|od|hexdump", "Show the bytes of {path}", "-C -c"],
	["wc -l", "Count the lines of {paths}"],
	["wc", "Measure the length of {paths}", "-l -w -c -m"],
	["diff|cmp", "Compare {path} with {path}", "-u -r -q -w -b -N -y -s -U= --brief --color?"],
	["stat|file", "Show the file details of {paths}", "-L -b"],
	["du", "Show the disk usage of {dirs}", "-s -h -a -c -k -m -d= --max-depth="],
	["df", "Show free disk space[ for {paths}]", "-h -k -i -T"],
	["sha256sum|sha1sum|md5sum|shasum", "Compute the checksum of {paths}", "-a="],
	["realpath|readlink", "Resolve {paths}", "-f"],
	["test -f|-d|-e", "Check for {path}"],
	["mkdir", "Create the directory {paths}", "-p -v"],
	["touch", "Touch {paths}"],
	["cp", "Copy {path} to {path}", "-r -R -a -p -v"],
	["mv", "Move {path} to {path}", "-v"],
	["chmod +x|u+x", "Make {paths} executable"],
	["pwd", "Show the current directory"],
	["which|whereis|type", "Locate {all}", "-a"],
	["command -v", "Locate {all}"],
	["whoami", "Show the current user"],
	["uname", "Show system information", "-a -s -m -r"],
	["nproc", "Count the processors"],
	["free", "Show memory use", "-h -m -g"],
	["env|printenv", "List the environment variables"],
	["printenv", "Show the variable {all}"],
	["ps", "List processes", "-e -f -A -a -u -x"],
	["ps aux|ax", "List processes"],
	["pgrep", 'Look for processes matching "{one}"', "-f -a -l -x"],
	["lsof -i=", "List the processes using {-i}", "-n -P -t"],
	["ss|netstat", "List network sockets", "-t -u -l -n -a"],
	["date", "Show the date", "-u"],
	["sleep", "Sleep for {duration}"],
	["curl", "Fetch {one}", CURL],
	["curl -I|--head", "Fetch the headers of {one}", CURL],
	[`${VERSIONED} --version`, "Show the {program} version"],
	["node|npm|pnpm|yarn|ruby|php -v", "Show the {program} version"],
	["python|python3|cargo|rustc -V", "Show the {program} version"],
	["java|javac -version", "Show the {program} version"],
	["go|docker|kubectl|helm|terraform version", "Show the {program} version"],
];

/** Later stages of a pipe. Each template is a clause added to the label, unless it stands in parentheses. */
export const FILTERS: Rule[] = [
	["head|tail", "(trimmed)", PART],
	["sed -n", "({lines})"],
	["sort", "(sorted)", SORT],
	["uniq", "(without repeats)", "-c -i"],
	["cut", "(some columns)", "-d= -f= -c="],
	["awk", "({column})", "-F="],
	["tr", "({all})", "-d -s"],
	["cat|nl|column|less|more", "(laid out)", "-n -t -A -v"],
	["jq", "(formatted)", JQ],
	["jq .", "(formatted)", JQ],
	["python|python3 json.tool -m", "(formatted)"],
	["jq", 'selecting "{one}"', JQ],
	["wc -l", "counting the lines"],
	["wc", "measuring the output", "-w -c"],
	["grep|egrep|fgrep -v", 'leaving out "{one}"', GREP],
	["grep|egrep|fgrep -e=", 'filtered by "{-e}"', GREP],
	["grep|egrep|fgrep", 'filtered by "{one}"', GREP],
	["rg -v", 'leaving out "{one}"', MATCHING],
	["rg", 'filtered by "{one}"', MATCHING],
	["xargs grep", 'searching those files for "{one}"', "-0 -n -i -l -w -H -E -F"],
	["xargs wc -l", "counting their lines", "-0"],
];
