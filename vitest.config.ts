import { defineConfig } from "vitest/config";
import { projects } from "./vitest.workspace.ts";

export default defineConfig({ test: { projects, globalSetup: "e2e/support/global-setup.ts" } });
