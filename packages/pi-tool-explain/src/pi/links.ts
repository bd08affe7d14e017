/** File links, made with two undocumented exports of pi-tui. Without them a file's name is plain text. */
import { pathToFileURL } from "node:url";
import { getCapabilities, hyperlink } from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";

export function linkToFile(text: string, absolutePath: string): string {
	return (
		attempt(() => (getCapabilities().hyperlinks ? hyperlink(text, pathToFileURL(absolutePath).href) : text)) ?? text
	);
}
