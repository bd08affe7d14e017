/** Whether a dotted version such as `1.11.0` is `oldest` or later. */
export function isAtLeast(version: string, oldest: string): boolean {
	return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}
