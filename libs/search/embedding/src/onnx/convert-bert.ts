/**
 * Turns the weights of a BERT or XLM-RoBERTa encoder into an ONNX model with 8-bit weights. Makers publish weights, and
 * at most a float model that is four times as large. Converting here spares users both Python and a third party's copy.
 */
import { z } from 'zod';
import { quantise } from '../vectors/quantise';
import { DATA_TYPES, GraphBuilder } from './graph-builder';
import { readSafetensors, type Weights } from './safetensors';

/** It is part of a converted model's id. Raise it whenever the conversion changes the vectors. */
export const CONVERTER_VERSION = 1;

/** On x64 without VNNI, ONNX Runtime adds pairs of products in 16 bits, which larger weights would overflow. */
const MAX_MULTIPLIED_WEIGHT = 63;
const MAX_LOOKED_UP_WEIGHT = 127;

export const BertConfig = z.object({
  model_type: z.enum(
    ['bert', 'xlm-roberta'],
    'must be bert or xlm-roberta, unless the folder has an ONNX model',
  ),
  hidden_act: z.literal('gelu'),
  position_embedding_type: z.literal('absolute').optional(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  layer_norm_eps: z.number(),
  pad_token_id: z.int(),
});
export type BertConfig = z.infer<typeof BertConfig>;

/** The model takes one text with no padding, as `input_ids` and `position_ids`, and returns a vector for each token. */
export function convertBert(config: BertConfig, safetensors: Buffer): Uint8Array {
  const weightsOf = readSafetensors(safetensors);
  const graph = new GraphBuilder();
  const epsilon = config.layer_norm_eps;
  const vector = (name: string): string => graph.addConstant(weightsOf(name).row(0));
  const normalisation = (name: string): string[] => [
    vector(`${name}.LayerNorm.weight`),
    vector(`${name}.LayerNorm.bias`),
  ];

  const lookUp = (name: string, input: string, firstRow = 0): string => {
    const { rows, columns, row } = weightsOf(`embeddings.${name}.weight`);
    const table = { rows: rows - firstRow, columns, row: (index: number) => row(firstRow + index) };
    const { values, scales } = quantiseRows(table, MAX_LOOKED_UP_WEIGHT);
    const ids = graph.addInput(input, DATA_TYPES.int64);
    const found = graph.addNode('Gather', [graph.addConstant(values, [table.rows, columns]), ids]);
    const scale = graph.addNode('Gather', [graph.addConstant(scales, [table.rows, 1]), ids]);
    return graph.addNode('Mul', [graph.addNode('Cast', [found], { to: DATA_TYPES.float32 }), scale]);
  };
  const dense = (name: string, input: string): string => {
    const weights = weightsOf(`${name}.weight`);
    const { values, scales } = quantiseRows(weights, MAX_MULTIPLIED_WEIGHT);
    const matrix = graph.addNode('Transpose', [graph.addConstant(values, [weights.rows, weights.columns])]);
    const inputs = [input, matrix, graph.addConstant(scales), '', vector(`${name}.bias`)];
    return graph.addFusedNode('DynamicQuantizeMatMul', inputs);
  };
  const outputBlock = (name: string, input: string, residual: string): string => {
    const inputs = [dense(`${name}.dense`, input), residual, ...normalisation(name)];
    return graph.addFusedNode('SkipLayerNormalization', inputs, { epsilon });
  };

  // RoBERTa numbers its positions from just after the padding token's id.
  const firstPosition = config.model_type === 'bert' ? 0 : config.pad_token_id + 1;
  const embeddings = [
    lookUp('word_embeddings', 'input_ids'),
    lookUp('position_embeddings', 'position_ids', firstPosition),
    ...normalisation('embeddings'),
    // Every token has the first type, so that type's vector is a constant bias.
    vector('embeddings.token_type_embeddings.weight'),
  ];
  let hidden = graph.addFusedNode('SkipLayerNormalization', embeddings, { epsilon });
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    const projections = ['query', 'key', 'value'].map((each) =>
      dense(`${layer}.attention.self.${each}`, hidden),
    );
    const attention = graph.addFusedNode('MultiHeadAttention', projections, {
      num_heads: config.num_attention_heads,
    });
    const attended = outputBlock(`${layer}.attention.output`, attention, hidden);
    const widened = graph.addFusedNode('Gelu', [dense(`${layer}.intermediate.dense`, attended)]);
    hidden = outputBlock(`${layer}.output`, widened, attended);
  }
  return graph.encode(hidden);
}

/** Each row gets a scale of its own, which maps its largest weight to `max`. */
function quantiseRows(
  { rows, columns, row }: Weights,
  max: number,
): { values: Int8Array; scales: Float32Array } {
  const values = new Int8Array(rows * columns);
  const scales = new Float32Array(rows);
  for (let index = 0; index < rows; index++)
    scales[index] = quantise(row(index), max, values.subarray(index * columns, (index + 1) * columns));
  return { values, scales };
}
