/** Splits a command line as a shell would, for the quoting that the docs use. */
export function wordsOf(line: string): string[] {
  const words = line.replace(/\s+#\s.*$/, '').match(/(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, '$1$2$3'));
}
