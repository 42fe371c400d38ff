import ts from "typescript";

/** Stands for a part of a key that is known only when the code runs. */
export const OPEN = "*";

export interface KeyUse {
  /** The keys that one place in the code can ask for: whole, or with `OPEN` parts. */
  patterns: string[];
  file: string;
  /** It is put into words with no check that they exist. */
  needed: boolean;
}

const SPEAKERS = ["text", "t"];
const LOOKS_UP = /hasWords|localize|FOURFOLD|translator\.has/;
const isKeyOfObject = ({ parent }: ts.Node): boolean => ts.isObjectLiteralExpression(parent.parent);
const nameOf = (node: ts.Node): string | undefined =>
  ts.isPropertyAccessExpression(node) ? node.name.text : ts.isIdentifier(node) ? node.text : undefined;

/** A figure that brings a label never asks for the words of its id. */
const hasOwnLabel = (call: ts.CallExpression): boolean =>
  nameOf(call.expression) === "figure" && /\blabel\b/.test(call.arguments[2]?.getText() ?? "");

/** The translation keys that some files can build, and the names that they declare. The compiler's types say what may fill each gap. */
export function keysInCode(files: string[]): { uses: KeyUse[]; names: string[] } {
  const program = ts.createProgram(files, {
    types: [],
    strict: true,
    lib: ["lib.es2023.d.ts"],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    target: ts.ScriptTarget.ESNext,
  });
  const checker = program.getTypeChecker();
  const nodes: ts.Node[] = [];
  const collect = (node: ts.Node): void => (nodes.push(node), node.forEachChild(collect));
  for (const file of files) collect(program.getSourceFile(file)!);
  const calls = nodes.filter(ts.isCallExpression);

  function argumentsFor(parameter: ts.ParameterDeclaration): ts.Expression[] {
    const owner = parameter.parent;
    const name = ts.getNameOfDeclaration(owner)?.getText();
    return calls
      .filter((call) => name && nameOf(call.expression) === name)
      .filter((call) => !hasOwnLabel(call))
      .filter((call) => checker.getResolvedSignature(call)?.declaration === owner)
      .flatMap((call) => call.arguments[owner.parameters.indexOf(parameter)] ?? []);
  }

  function valuesOf(node: ts.Expression, depth = 0): string[] {
    const inner = (part: ts.Expression): string[] => valuesOf(part, depth + 1);
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(inner);
    if (ts.isTemplateExpression(node))
      return node.templateSpans.reduce(
        (starts, { expression, literal }) =>
          [...new Set(inner(expression))].flatMap((value) => starts.map((start) => start + value + literal.text)),
        [node.head.text],
      );
    const type = checker.getTypeAtLocation(node).getNonNullableType();
    const options = type.isUnion() ? type.types : [type];
    if (options.every((one) => one.isStringLiteral())) return options.map(({ value }) => value);
    const origin = depth < 5 && ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (origin && ts.isVariableDeclaration(origin) && origin.initializer) return inner(origin.initializer);
    const given = origin && ts.isParameter(origin) ? argumentsFor(origin) : [];
    return given.length ? given.flatMap(inner) : [OPEN];
  }

  const spoken = calls.flatMap(({ expression, arguments: [key] }) =>
    key && SPEAKERS.includes(expression.getText()) ? key : [],
  );
  const strings = nodes.filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node));
  // Data paths have dots too, so a built string is taken for a key only in a file that looks words up.
  const dotted = strings
    .filter((node) => /^[^/\s]*\.[^/]*$/.test(node.getText()) || node.getText().startsWith("`${"))
    .filter((node) => !ts.isTemplateExpression(node) || LOOKS_UP.test(node.getSourceFile().text));
  const useOf = (node: ts.Expression, needed: boolean): KeyUse => ({
    patterns: valuesOf(node),
    needed,
    file: node.getSourceFile().fileName,
  });
  const joined = strings.filter((node) => /^`[a-z]+-\$\{[^}]+\}`$|^`\$\{[^}]+\}-[a-z]+`$/.test(node.getText()));
  return {
    uses: [...spoken.map((key) => useOf(key, true)), ...dotted.map((node) => useOf(node, false))],
    names: [
      ...nodes.flatMap((node) =>
        ts.isStringLiteralLike(node) || (ts.isIdentifier(node) && isKeyOfObject(node)) ? node.text : [],
      ),
      ...joined.flatMap((node) => valuesOf(node)),
    ],
  };
}
