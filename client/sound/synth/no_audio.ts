// ZzFX opens an AudioContext as it is imported. A worker has none, and its samples need none.
Object.assign(globalThis, { AudioContext: class {} });
