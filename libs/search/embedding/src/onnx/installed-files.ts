/** The files in the cache's folder for one model. */
export const INSTALLED_FILES = {
  model: 'model.onnx',
  tokenizer: 'tokenizer.json',
  tokenizerConfig: 'tokenizer_config.json',
  pooling: 'pooling.txt',
};

/** How the vectors of a text's tokens become one: that of the first token, or their mean. */
export type Pooling = 'cls' | 'mean';
