// The part of Node that the project's JavaScript uses, for tsc. Node's own types come only with some builds of it.

declare function require(name: string): any;
declare function setTimeout(work: () => void, milliseconds: number): unknown;
declare var Buffer: { from(text: string): { toString(): string } };
declare var module: { exports: unknown };
declare var console: { log(...values: unknown[]): void };
declare var process: {
  argv: string[];
  exit(status?: number): never;
  hrtime: { bigint(): bigint };
  stdout: { write(...parts: unknown[]): boolean };
};

declare module 'fs' {
  function closeSync(descriptor: number): void;
  function openSync(file: string, flags: string): number;
  function readFileSync(file: string, encoding: 'utf8'): string;
  function writeFileSync(file: string, text: string): void;
  function writeSync(descriptor: number, text: string): number;
}
declare module 'module' {
  function createRequire(file: string): typeof require;
}
declare module 'path' {
  function dirname(file: string): string;
  function resolve(...parts: string[]): string;
}
declare module 'stream' {
  class Writable {
    constructor(options: { write(chunk: unknown, encoding: string, done: () => void): void });
  }
}
declare module 'url' {
  function pathToFileURL(file: string): any;
}
declare module 'util' {
  function inspect(value: unknown, options?: { breakLength?: number; depth?: number }): string;
}
declare module 'vm' {
  function compileFunction(body: string, parameters: string[], options: { filename: string }): Function;
}
