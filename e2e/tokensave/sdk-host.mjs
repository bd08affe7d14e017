// A program that embeds Pi with an agent directory of its own. It prints what the commands on its command line say.
import { createAgentSession, DefaultResourceLoader, SessionManager } from "@earendil-works/pi-coding-agent";

const [extension, agentDir, sessions, ...commands] = process.argv.slice(2);
const cwd = process.cwd();
const resourceLoader = new DefaultResourceLoader({ cwd, agentDir, additionalExtensionPaths: [extension] });
await resourceLoader.reload();
const sessionManager = sessions === "in-memory" ? SessionManager.inMemory() : undefined;
const { session } = await createAgentSession({ cwd, agentDir, resourceLoader, sessionManager });
await session.bindExtensions({});
for (const command of commands) await session.prompt(command);
session.dispose();
