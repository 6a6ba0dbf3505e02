/** The file named on the command line. Without one, says how to run `script` and exits. */
export function fileArgument(script: string, what: string, example: string): string {
  const [path] = process.argv.slice(2);
  if (path) return path;
  console.error(`Name ${what}: npm run ${script} -- ${example}`);
  process.exit(1);
}
