/** Validates values against an OpenAPI document with Ajv, more strictly than the document asks of a client. */
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const JSON_TYPE = 'application/json';

/** The document lets a response gain fields. Here an undocumented field is an error. */
function closeObjects(_key, value) {
  const isOpen = value?.type === 'object' && value.properties && value.additionalProperties === undefined;
  return isOpen ? { ...value, additionalProperties: false } : value;
}

/** Ajv is given only the schemas, so references to them must be to its own copy. */
function prepare(key, value) {
  return key === '$ref' ? value.replace('#/components/schemas/', '') : closeObjects(key, value);
}

function toRoute([template, methods]) {
  const pattern = new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`);
  return { template, methods, pattern, parameterCount: template.split('{').length - 1 };
}

export class OpenApiValidator {
  #ajv = addFormats(new Ajv({ allowUnionTypes: true, validateSchema: false, inlineRefs: false }));
  #document;
  #routes;

  constructor(json) {
    this.#document = JSON.parse(json, prepare);
    for (const [name, schema] of Object.entries(this.#document.components.schemas))
      this.#ajv.addSchema(schema, name);
    // As in the services' router, a literal segment wins over a parameter.
    this.#routes = Object.entries(this.#document.paths)
      .map(toRoute)
      .sort((one, other) => one.parameterCount - other.parameterCount);
  }

  /** Returns what is wrong with a JSON response, or undefined if nothing is, or if the document has no such route. */
  checkResponse(method, path, status, body) {
    const responses = this.#findOperation(method, path)?.responses;
    if (!responses) return undefined;
    const response = responses[status] ?? responses.default;
    const { content } = response.$ref
      ? this.#document.components.responses[response.$ref.split('/').at(-1)]
      : response;
    return this.#check(content, body, `The ${status} response of ${method} ${path}`);
  }

  /** Returns what is wrong with a JSON request body, or undefined if nothing is. */
  checkRequest(method, path, body) {
    return this.#check(this.#findOperation(method, path).requestBody.content, body, `${method} ${path}`);
  }

  #findOperation(method, path) {
    const key = method.toLowerCase();
    return this.#routes.find(({ pattern, methods }) => methods[key] && pattern.test(path))?.methods[key];
  }

  #check(content, body, subject) {
    if (!content[JSON_TYPE]) return `${subject} is JSON, which docs/openapi.json does not say.`;
    // Ajv keeps the compiled function of each schema object.
    const validate = this.#ajv.compile(content[JSON_TYPE].schema);
    if (validate(body)) return undefined;
    const errors = validate.errors.map(
      ({ instancePath, message, params }) => `${instancePath || '/'} ${message} ${JSON.stringify(params)}`,
    );
    return `${subject} does not match docs/openapi.json. Correct the contract, and run "npm run openapi".\n${errors.join('\n')}`;
  }
}
