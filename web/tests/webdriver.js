// Drives Firefox, and WebKit, which is Safari's engine. Both need a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", {}],
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function until(what, attempt) {
  let last;
  for (let tries = 0; tries < 600; tries++, await sleep(200)) {
    last = await attempt().catch((error) => error);
    if (last === true) return;
  }
  assert.fail(`${what} never came: ${last}`);
}

/** Runs `use` with a function that sends one command of the WebDriver protocol. */
export async function withSession([program, capabilities], use) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const send = async (method, path, body) => {
    const request = { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  try {
    await until(program, () => send("GET", "/status").then(() => true));
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const session = `/session/${sessionId}`;
    await use((command, body) => send("POST", `${session}/${command}`, body)).finally(() => send("DELETE", session));
  } finally {
    driver.kill();
  }
}
