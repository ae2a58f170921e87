/** MySQL's driver reads and writes a `Buffer`. These view the same bytes either way. */
export const toSigned = ({ buffer, byteOffset, length }: Buffer): Int8Array =>
  new Int8Array(buffer, byteOffset, length);

export const toUnsigned = ({ buffer, byteOffset, length }: Int8Array): Buffer =>
  Buffer.from(buffer, byteOffset, length);
