/** A model on the Hugging Face hub, at one commit, with the SHA-256 of each file that is used. */
export interface PinnedModel {
  revision: string;
  files: Readonly<Record<string, string>>;
}

export const DEFAULT_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

/** All are under the Apache-2.0 licence. */
export const PINNED_MODELS: Readonly<Partial<Record<string, PinnedModel>>> = {
  [DEFAULT_MODEL]: {
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    files: {
      'config.json': '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e',
      'tokenizer.json': '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
      'tokenizer_config.json': '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b',
      '1_Pooling/config.json': '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
      'model.safetensors': 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
  },
  'ibm-granite/granite-embedding-107m-multilingual': {
    revision: 'd6cffd338414d6a1c1f5decfad5fec62eebc90d5',
    files: {
      'config.json': 'aa3b6a5d1d6efeacdb844fb8ba773556463af2195003ad5e70a6f014d11be9cf',
      'tokenizer.json': '7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78',
      'tokenizer_config.json': '740c9d63e16f34a7915b4c2be299db105d1fd2e6753f2a981769a353f8902280',
      '1_Pooling/config.json': '7fae3727656cff4a760964a58f1e4b31695c97c75d2e26346df32a87d494bbca',
      'model.safetensors': 'ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283',
    },
  },
  // It knows only English, and is twice as fast.
  'sentence-transformers/all-MiniLM-L6-v2': {
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    files: {
      'config.json': '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41',
      'tokenizer.json': 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037',
      'tokenizer_config.json': 'acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b',
      '1_Pooling/config.json': '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
      'model.safetensors': '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
    },
  },
};
