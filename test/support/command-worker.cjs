// Runs command lines in one thread, since starting Node for each takes far longer than most of them do.

const { EventEmitter } = require('node:events');
const { Socket } = require('node:net');
const { workerData } = require('node:worker_threads');

const { command, port, done } = workerData;
const printed = { stdout: '', stderr: '' };

// Each run adds its listeners.
EventEmitter.defaultMaxListeners = 0;
// The command writes to a pipe through its stream, and to anything else by its descriptor.
Object.defineProperty(Socket, Symbol.hasInstance, {
  value: (stream) => stream === process.stdout || Object.prototype.isPrototypeOf.call(Socket.prototype, stream),
});
for (const name of Object.keys(printed)) {
  process[name].write = (text) => {
    printed[name] += text;
    return true;
  };
}

port.on('message', async (words) => {
  Object.assign(printed, { stdout: '', stderr: '' });
  Object.assign(process, { argv: [process.execPath, command, ...words], exitCode: 0 });
  delete require.cache[command];
  try {
    await require(command).finished;
    port.postMessage({ status: process.exitCode, ...printed });
  } catch (error) {
    port.postMessage({ status: 1, stdout: '', stderr: String(error.stack) });
  }
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
