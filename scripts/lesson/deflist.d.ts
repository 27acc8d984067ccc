declare module "markdown-it-deflist" {
  export default function definitionLists(markdown: import("markdown-it").MarkdownIt): void;
}
