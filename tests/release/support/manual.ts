import { readFileSync, readdirSync } from "node:fs";

export interface Block {
  page: string;
  line: number;
  /** The nearest heading above it. */
  heading: string;
  language: string;
  code: string;
}

export const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A page's headings, its fenced code, and the rest of its text. */
export function readPage(page: string) {
  const [headings, blocks, prose] = [[] as string[], [] as Block[], [] as string[]];
  let open: Block | undefined;
  for (const [index, text] of readFileSync(page, "utf8").split("\n").entries()) {
    const language = text.match(/^\s*```(\w*)/)?.[1];
    if (language !== undefined) {
      open = open ? undefined : { page, line: index + 1, heading: headings.at(-1) ?? "", language, code: "" };
      if (open) blocks.push(open);
    } else if (open) {
      open.code += `${text}\n`;
    } else {
      prose.push(text);
      headings.push(...(text.match(/^#+ (.*)/)?.slice(1) ?? []));
    }
  }
  return { headings, blocks, prose: prose.join("\n") };
}

/** The sections of docs/deploying.md whose code the other files here run. */
export const DEPLOYING = [
  "Static files",
  "The server",
  "On PostgreSQL",
  "Through PgBouncer",
  "From source",
  "nginx",
  "Upgrading",
  "Backing up SQLite",
  "Backing up PostgreSQL",
  "Restoring SQLite",
  "Restoring PostgreSQL",
] as const;

export function deployingCode(heading: (typeof DEPLOYING)[number], language = "sh") {
  const { blocks } = readPage("docs/deploying.md");
  const found = blocks.filter((block) => block.heading === heading && block.language === language);
  if (found.length === 0) throw new Error(`docs/deploying.md has no ${language} under "${heading}"`);
  return found.map((block) => block.code).join("");
}
