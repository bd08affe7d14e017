/** The demo's scratch project. One test fails: `yieldPerDay` divides where it should multiply. */
export const PROJECT_FILES = {
	"package.json": `${JSON.stringify({ name: "wells", version: "1.0.0", type: "module", scripts: { test: "node --test" } }, null, 2)}\n`,
	"src/well.ts": `export class WellModel {
  readonly name: string;
  readonly litresPerHour: number;

  constructor(name: string, litresPerHour: number) {
    this.name = name;
    this.litresPerHour = litresPerHour;
  }

  yieldPerDay(): number {
    return this.litresPerHour / 24;
  }
}
`,
	"src/report.ts": `import { WellModel } from "./well.ts";

export function dailyReport(rates: Record<string, number>): string[] {
  const wells = Object.entries(rates).map(([name, rate]) => new WellModel(name, rate));
  return wells.map((well) => well.name + ": " + well.yieldPerDay() + " l");
}
`,
	"test/well.test.ts": `import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyReport } from "../src/report.ts";
import { WellModel } from "../src/well.ts";

test("daily yield", () => {
  assert.equal(new WellModel("North", 120).yieldPerDay(), 2880);
});

test("one line for each well", () => {
  assert.equal(dailyReport({ North: 120, South: 80 }).length, 2);
});
`,
	".gitignore": "coverage/\n",
	"coverage/stale.json": "{}\n",
};
