// Commands that an agent might run in two real projects, model-labelled by what they are for.
// They were written after the guard, which is not adjusted to them. Only the symbol searches are ever executed.
import { type CodeBase, GIN, TOKIO } from "./code-bases.ts";

export interface LabelledCommands {
	base: CodeBase;
	/** Each only lists the lines, or the files, that have one symbol of the project. */
	symbolSearches: string[];
	others: string[];
}

const lines = (text: TemplateStringsArray) => text.raw[0].trim().split("\n");

export const LABELLED: LabelledCommands[] = [
	{
		base: GIN,
		symbolSearches: lines`
rg -n "ShouldBindBodyWith"
grep -rn "handleHTTPRequest" .
rg -n 'func CustomRecoveryWithWriter'
grep -rn "combineHandlers" --include="*.go" .
rg "SetTrustedProxies" --type go
rg -n "func \(c \*Context\) ClientIP"
grep -rn "type LoggerConfig struct" .
rg -nw cleanPath
rg -n "AbortWithStatusJSON\(" -g '*.go'
cd binding && grep -rn "mapFormByTag" .
grep -rn "StructValidator" binding/
rg -n "redirectTrailingSlash" --glob '!*_test.go'
rg -i "basicauthforproxy"
find . -name "*responsewriter*" -o -name "*response_writer*"
grep -rnw "WrapF" . --include=\*.go
rg -n --no-heading "writeContentType" render
rg "RouterGroup" -n
grep -r "debugPrintRoute" .
rg -n "\bparseAccept\b" .
find . -iname "*routergroup*"
`,
		others: lines`
rg -n "ShouldBindBodyWith" -A 12
grep -rn -B3 -A3 "handleHTTPRequest" .
rg -l "SetTrustedProxies"
grep -rln "combineHandlers" .
grep -n "ClientIP" context.go
rg -n "X-Forwarded-For"
rg -n "panic\(" --type go
grep -rn "deprecated" -i .
rg -n "ClientIP|RemoteIP"
rg -c "AbortWithStatus"
rg -n "cleanPath" | head -20
rg "SetTrustedProxies" docs/
rg -n "go-version" .github
grep -rn "validator" go.mod go.sum
rg -n "func Test.*Redirect"
rg -n "//go:build" -g '*.go'
go test ./... -run TestCleanPath
go doc . Engine
git log -S"redirectTrailingSlash" --oneline
find . -name "*_test.go" -newer go.mod
find testdata -type f
rg -n "http.StatusTeapot"
rg -n "Content-Type" render
grep -rn "nomsgpack" .
rg -i "timeout"
`,
	},
	{
		base: TOKIO,
		symbolSearches: lines`
rg -n "fn poll_acquire"
grep -rn "OwnedSemaphorePermit" src
rg -n "struct LinkedList" src/util
rg "forget_permits" --type rust
grep -rn "fn schedule_local" --include=*.rs src/
rg -n 'pub fn max_blocking_threads'
rg -nw "AtomicWaker" src/sync
rg -n "impl Barrier" src
cd src/runtime && rg -n "transition_to_searching"
grep -rn "enum MissedTickBehavior" .
rg -n "poll_proceed\(" src/sync
rg "trait AsyncSeek" -g "*.rs"
rg -n "impl<T> Drop for Receiver" src/sync
rg -n "JoinHandle"
grep -rni "wakelist" src
rg -n "steal_into" src 2>/dev/null
find src -name "*batch_semaphore*"
rg -n "const MAX_PERMITS"
grep -R "BarrierWaitResult" src tests
rg --line-number "block_in_place" src/runtime/scheduler
`,
		others: lines`
rg -n "fn poll_acquire" -A 40
rg -C 5 "forget_permits" src
rg --files-with-matches "OwnedSemaphorePermit"
grep -n "MAX_PERMITS" src/sync/semaphore.rs
rg -n "unsafe impl" src/sync
rg -n "SAFETY" src/util
rg "tokio_unstable" Cargo.toml
rg -n 'cfg\(loom\)' src
rg -n "max_blocking_threads" CHANGELOG.md
rg -n "max_blocking_threads" -g '*.md'
grep -rn "steal_into" src | grep -v tests
rg -n "fn (poll_read|poll_write)" src/io
rg -o "poll_[a-z_]+" src/net
rg -n "channel closed"
rg -n "deadlock" -i src
rg -U "impl.*\n.*for Barrier" src
cargo test --features full barrier
cargo expand sync::barrier
find src -name "*.rs" -size +50k
find . -name "mod.rs"
ls src/runtime/scheduler && rg -n "steal_into"
rg -n "AtomicWaker" ~/.cargo/registry
sed -n '/fn poll_acquire/,/^    }/p' src/sync/batch_semaphore.rs
rg -n "unreachable"
rg -n "rt-multi-thread"
`,
	},
];
