// Prints one part of the English, in the time zone that it is started in.
import { Transcript } from "./transcript.ts";

const [part, form = "brief"] = Deno.args;
const transcript = new Transcript();
await (await import(`./${part}.ts`)).play(transcript);
console.log(transcript[form].join("\n"));
