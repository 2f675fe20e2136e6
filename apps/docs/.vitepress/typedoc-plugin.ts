import { Converter, ReflectionKind, type Application, type Context, type Reflection } from "typedoc";

/** TeX commands for the characters that Markdown tables and TypeDoc's Markdown output escape or unescape. */
const TEX_COMMANDS: Record<string, string> = { "\\|": "\\Vert{}", "|": "\\vert{}", "<": "\\lt{}", ">": "\\gt{}" };

/** TypeDoc's entry point for a plugin. */
export function load(application: Application): void {
  application.converter.on(Converter.EVENT_RESOLVE, (_context: Context, reflection: Reflection) => {
    protectFormulas(reflection);
    nameDestructuredParameter(reflection);
  });
}

function protectFormulas({ comment }: Reflection): void {
  for (const part of [...(comment?.summary ?? []), ...(comment?.blockTags.flatMap((tag) => tag.content) ?? [])]) {
    if (part.kind !== "text") continue;
    part.text = part.text.replace(/\$[^$]+\$/g, (formula) =>
      formula.replace(/\\\||[|<>]/g, (symbol) => TEX_COMMANDS[symbol]),
    );
  }
}

/** Names a destructured parameter after the last word of its type: a `CurveProblem` is called `problem`. */
function nameDestructuredParameter(reflection: Reflection): void {
  if (!reflection.kindOf(ReflectionKind.Parameter) || reflection.name !== "__namedParameters") return;
  const type = reflection.isParameter() ? reflection.type : undefined;
  const lastWord = type?.type === "reference" ? /[A-Z][a-z]+$/.exec(type.name)?.[0] : undefined;
  reflection.name = lastWord?.toLowerCase() ?? "options";
}
