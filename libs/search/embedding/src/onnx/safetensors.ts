import { z } from 'zod';

const HEADER_LENGTH_BYTES = 8;
const TensorHeader = z.object({
  dtype: z.enum(['F32', 'BF16'], 'only float32 and bfloat16 weights can be converted'),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** A matrix of weights, or a vector as a matrix of one row. */
export interface Weights {
  rows: number;
  columns: number;
  /** Rows are decoded one at a time, since a vocabulary's matrix would take 400 MB as floats. */
  row: (index: number) => Float32Array;
}

/** Reads the safetensors format, which is a JSON header and then the bytes of each tensor. */
export function readSafetensors(file: Buffer): (name: string) => Weights {
  const dataStart = HEADER_LENGTH_BYTES + Number(file.readBigUInt64LE());
  const header = JSON.parse(file.toString('utf8', HEADER_LENGTH_BYTES, dataStart)) as Record<string, unknown>;
  const view = new DataView(file.buffer, file.byteOffset + dataStart, file.length - dataStart);
  return (name) => {
    if (!(name in header)) throw new Error(`model.safetensors has no tensor ${name}`);
    const { dtype, shape, data_offsets: offsets } = TensorHeader.parse(header[name]);
    const columns = shape.at(-1) ?? 0;
    const row = (index: number): Float32Array => {
      // A bfloat16 is the upper half of a float32.
      const bits = new Uint32Array(columns);
      for (let column = 0, position = index * columns; column < columns; column++, position++) {
        bits[column] =
          dtype === 'F32'
            ? view.getUint32(offsets[0] + 4 * position, true)
            : view.getUint16(offsets[0] + 2 * position, true) << 16;
      }
      return new Float32Array(bits.buffer);
    };
    return { rows: shape.length > 1 ? (shape[0] ?? 0) : 1, columns, row };
  };
}
