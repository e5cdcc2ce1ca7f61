// Loaded before Main.js, to give it what it finds on the judge: Linux, the root as its current
// folder, and no packages.
const fs = require('fs');
const Module = require('module');
const { posix } = require('path');

const stdin = process.platform === 'win32' ? 0 : '/dev/stdin';
const isStdin = (path) => typeof path === 'string' && posix.resolve('/', path) === '/dev/stdin';
const redirect = (name, onStdin) => {
  const real = fs[name];
  fs[name] = (path, ...rest) => (isStdin(path) ? onStdin(real, ...rest) : real(path, ...rest));
};
redirect('readFileSync', (read, ...rest) => read(stdin, ...rest));
redirect('readFile', (read, ...rest) => read(stdin, ...rest));
redirect('existsSync', () => true);
redirect('openSync', () => 0);
redirect('createReadStream', (create, options) =>
  create(null, { ...(typeof options === 'string' ? { encoding: options } : options), fd: 0 }));

// A reference, a generator or a checker of the user's finds its modules from where it really lies.
if (process.env.NQUEEN_IMPORTS) {
  const { resolve } = Module.createRequire(process.env.NQUEEN_IMPORTS);
  const load = Module.prototype.require;
  Module.prototype.require = function (name) {
    return load.call(this, this === process.mainModule ? resolve(name) : name);
  };
} else {
  const lookUp = Module._resolveLookupPaths;
  Module._resolveLookupPaths = (name, parent) => (name.startsWith('.') ? lookUp(name, parent) : []);
}

if (process.platform !== 'linux') {
  // node sets up the streams on first use, and must know the real system then.
  void [process.stdout, process.stderr];
  Object.defineProperty(process, 'platform', { value: 'linux' });
}
