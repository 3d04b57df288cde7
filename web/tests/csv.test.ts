/// <reference lib="deno.ns" />
import { asCsv } from "../src/shell/season/csv.ts";

function assertWritten(name: string, expected: string) {
  const found = asCsv([[name, 3]], ";");
  if (found !== `${expected};3\r\n`) throw new Error(found);
}

Deno.test("a name that a spreadsheet would work out stays text", () => {
  for (const name of ["=1+1", "+49", "-x", "@me", "\t=1", "＝1", "007", "1/2", "TRUE", "May 5"]) {
    assertWritten(name, `"'${name}"`);
  }
});

Deno.test("any other name is only quoted", () => {
  for (const name of ["Zoë", "May", "Ann 2", "李", "a;=1,b"]) assertWritten(name, `"${name}"`);
  assertWritten('Jo "JJ"', '"Jo ""JJ"""');
});
