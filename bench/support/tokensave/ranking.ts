import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stemmer } from "stemmer";
import { splitWords } from "../../../packages/pi-tokensave/src/code/rank/question.ts";

const DEPTH = 10;
const K1 = 1.2;
const B = 0.75;

/** NDCG@10 of files in the order in which they are first named. Each relevant file gains 1. */
export function ndcg(named: string[], relevant: string[]) {
	const discount = (rank: number) => 1 / Math.log2(rank + 2);
	const gained = [...new Set(named)]
		.slice(0, DEPTH)
		.reduce((sum, file, rank) => sum + (relevant.includes(file) ? discount(rank) : 0), 0);
	return gained / [...new Set(relevant)].slice(0, DEPTH).reduce((sum, _, rank) => sum + discount(rank), 0);
}

/** The project's files that start a line of an answer, as in `path:10-20`. */
export function filesNamed(answer: string, files: Set<string>) {
	return answer.split("\n").flatMap((line) => {
		const [path] = line.split(":");
		return files.has(path) ? path : [];
	});
}

/** Okapi BM25 over each file's path and text, with identifiers split and words stemmed. */
export function createBm25(root: string, files: string[]) {
	const stems = new Map<string, string>();
	const stemsOf = (text: string) =>
		splitWords(text).map((word) => {
			if (!stems.has(word)) stems.set(word, stemmer(word));
			return stems.get(word) as string;
		});
	const documents = files.map((file) => {
		const words = stemsOf(`${file} ${readFileSync(join(root, file), "utf8")}`);
		const counts = new Map<string, number>();
		for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
		return { file, length: words.length, counts };
	});
	const averageLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;

	return (query: string) => {
		const scores = new Map<string, number>();
		for (const word of new Set(stemsOf(query))) {
			const having = documents.filter(({ counts }) => counts.has(word));
			const rarity = Math.log(1 + (documents.length - having.length + 0.5) / (having.length + 0.5));
			for (const { file, length, counts } of having) {
				const count = counts.get(word) as number;
				const gain = (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / averageLength));
				scores.set(file, (scores.get(file) ?? 0) + gain);
			}
		}
		return [...scores].sort(([, a], [, b]) => b - a).map(([file]) => file);
	};
}
