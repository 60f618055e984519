import assert from "node:assert/strict";
import { failureOf } from "../../../../client/ui/api.ts";
import { faultsFrom, faultsIn } from "../../../../client/ui/front/credentials.ts";

Deno.test("a name and a password that are both too short are both named at once", () => {
  assert.deepEqual(faultsIn({ name: "An", password: "x" }, "create"), {
    name: "A name has 3 to 24 letters.",
    password: "A password has 8 to 256 characters.",
  });
});

Deno.test("empty fields are both named at once", () => {
  assert.deepEqual(Object.keys(faultsIn({ name: "", password: "" }, "sign_in")), [
    "name",
    "password",
  ]);
});

Deno.test("a new password has 8 to 256 characters, however many bytes", () => {
  const faultOf = (length: number) =>
    faultsIn({ name: "Anna", password: "𐌰".repeat(length) }, "create").password;
  assert.match(faultOf(7) ?? "", /8 to 256 characters/);
  assert.deepEqual([faultOf(8), faultOf(256)], [undefined, undefined]);
  assert.match(faultOf(257) ?? "", /8 to 256 characters/);
});

Deno.test("a refusal is shown beside the field that it is about", () => {
  const shown = (status: number, body: object) =>
    faultsFrom(failureOf(status, JSON.stringify(body)));
  assert.deepEqual(shown(400, { error: "No digits.", field: "name" }), { name: "No digits." });
  assert.deepEqual(shown(401, { error: "Wrong." }), { password: "Wrong." });
  assert.deepEqual(shown(429, { error: "Wait." }), { form: "Wait." });
});

Deno.test("a proxy's error page is put in plain words", () => {
  for (const body of ["<h1>Bad Gateway</h1>", "null", '{"error":{}}']) {
    assert.deepEqual(faultsFrom(failureOf(502, body)), {
      form: "The server is not answering (error 502).",
    });
  }
});
