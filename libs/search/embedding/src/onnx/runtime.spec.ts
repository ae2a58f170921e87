import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// From 1.29 on, ONNX Runtime reports to Microsoft unless ORT_DISABLE_TELEMETRY is set before it loads.
it('installs an ONNX Runtime that has no address to send telemetry to', () => {
  const binaries = join(dirname(require.resolve('onnxruntime-node/package.json')), 'bin');
  const libraries = readdirSync(binaries, { recursive: true }).filter((path) =>
    /libonnxruntime\.so/.test(path),
  );

  expect(libraries.length).toBeGreaterThan(0);
  expect(
    libraries.filter((path) => readFileSync(join(binaries, path)).includes('events.data.microsoft')),
  ).toEqual([]);
});
