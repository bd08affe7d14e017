import { startRpc } from "../support/rpc.ts";
import { type Sandbox, type SandboxOptions, TOKENSAVE } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { indexProject } from "../support/tokensave.ts";

const lines = (...source: string[]) => `${source.join("\n")}\n`;

/** A small project with one of each thing that TokenSave's own answers get wrong. */
export const WELLS = {
	"README.md": lines("# Well", "", "A Well has a depth."),
	"app/models.py": lines(
		"class Well:",
		"    def save(self):",
		"        return check_depth(self)",
		"",
		"class DeepWell(Well):",
		"    def save(self):",
		"        return None",
		"",
		"def check_depth(",
		"    well,",
		"    limit=10,",
		"):",
		'    return "--dry-run \\"é\\" $HOME"',
		"",
		"def unused_helper():",
		"    pass",
		"",
		"if True:",
		"    def conditional_helper():",
		"        pass",
	),
	"app/views.py": lines(
		"from app.models import Well, conditional_helper",
		"",
		"def create_well():",
		"    conditional_helper()",
		"    return Well()",
	),
	"tests/test_models.py": lines("from app.models import check_depth", "", "def test_depth():", "    check_depth(None)"),
	"my src/größe.ts": lines("export function größe(): number {", "\treturn 1;", "}"),
	"my src/Panel.vue": lines("<script>", "größe();", "</script>"),
	"core/valve.rs": lines("struct Valve {", "    prime: bool,", "}", "cfg_io! {", "    pub fn prime() {}", "}"),
	"core/pump.rs": lines(
		"impl Drill for Pump {",
		"    fn drill(&self) {}",
		"}",
		"pub struct Pump;",
		"pub trait Drill {",
		"    fn drill(&self);",
		"}",
	),
};

/** The project, indexed and by default committed. */
export async function wellsProject({ git = true, files, ...options }: SandboxOptions & { git?: boolean } = {}) {
	const sandbox = await testSandbox({ ...options, files: { ...WELLS, ...files } });
	if (git) sandbox.commit();
	indexProject(sandbox);
	return sandbox;
}

/** Real Pi with the extension, and a way to have its model call a tool for the text. */
export async function startAsking(sandbox: Sandbox, options: Parameters<typeof startRpc>[1] = {}) {
	const pi = await startRpc(sandbox, { extensions: [TOKENSAVE], ...options });
	return { pi, ask: async (tool: string, args: object = {}) => (await pi.tool(`tokensave_${tool}`, args)).text };
}
