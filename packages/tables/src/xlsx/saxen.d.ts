// saxen ships no type declarations.
declare module "saxen" {
  type DecodeEntities = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      handler: (name: string, getAttributes: () => Record<string, string>, decode: DecodeEntities) => void,
    ): void;
    on(event: "closeTag" | "cdata", handler: (value: string) => void): void;
    on(event: "text", handler: (text: string, decode: DecodeEntities) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
