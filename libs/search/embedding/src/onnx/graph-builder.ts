import protobuf from 'protobufjs';

/** The fields of the ONNX file format that are written here, with the numbers that onnx.proto gives them. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet opsets = 8; }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor initializers = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute { optional string name = 1; optional float f = 2; optional int64 i = 3; optional int32 type = 20; }
  message Tensor { repeated int64 dims = 1; optional int32 dataType = 2; optional string name = 8; optional bytes data = 9; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 dataType = 1; }
`;
const IR_VERSION = 8;
const RUNTIME_DOMAIN = 'com.microsoft';
const OPSETS = [
  { domain: '', version: 17 },
  { domain: RUNTIME_DOMAIN, version: 1 },
];
const ATTRIBUTE_TYPES = { float: 1, integer: 2 };

export const DATA_TYPES = { float32: 1, int8: 3, int64: 7 };

type Attributes = Readonly<Record<string, number>>;

/** Builds an ONNX model. Each method that adds a value returns its name, to be passed as the input of another. */
export class GraphBuilder {
  private readonly nodes: object[] = [];
  private readonly initializers: object[] = [];
  private readonly inputs: object[] = [];

  addInput(name: string, dataType: number): string {
    this.inputs.push({ name, type: { tensor: { dataType } } });
    return name;
  }

  addConstant(values: Float32Array | Int8Array, dims: number[] = [values.length]): string {
    const name = `constant${this.initializers.length}`;
    const dataType = values instanceof Int8Array ? DATA_TYPES.int8 : DATA_TYPES.float32;
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.initializers.push({ name, dims, dataType, data });
    return name;
  }

  /** An empty name leaves out an optional input. */
  addNode(operator: string, inputs: string[], attributes: Attributes = {}, domain = ''): string {
    const output = `node${this.nodes.length}`;
    this.nodes.push({
      operator,
      domain,
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([name, value]) =>
        Number.isInteger(value)
          ? { name, type: ATTRIBUTE_TYPES.integer, i: value }
          : { name, type: ATTRIBUTE_TYPES.float, f: value },
      ),
    });
    return output;
  }

  /** Adds one of ONNX Runtime's own operators, each of which does the work of several standard ones. */
  addFusedNode(operator: string, inputs: string[], attributes?: Attributes): string {
    return this.addNode(operator, inputs, attributes, RUNTIME_DOMAIN);
  }

  encode(output: string): Uint8Array {
    const { nodes, initializers, inputs } = this;
    const outputs = [{ name: output, type: { tensor: { dataType: DATA_TYPES.float32 } } }];
    const graph = { name: 'encoder', nodes, initializers, inputs, outputs };
    const model = protobuf.parse(SCHEMA).root.lookupType('Model');
    return model.encode({ irVersion: IR_VERSION, opsets: OPSETS, graph }).finish();
  }
}
