import { INNER_KEY_HEADER, OPEN_API_PATH } from '@huojia/platform/auth';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

export function serveOpenApi(app: INestApplication, service: string): void {
  SwaggerModule.setup(OPEN_API_PATH, app, () => describe(app, service), {
    jsonDocumentUrl: `${OPEN_API_PATH}/json`,
    raw: ['json'],
    // Swagger UI would otherwise send the document's address to its makers' validator.
    swaggerOptions: { validatorUrl: null },
  });
}

function describe(app: INestApplication, service: string): OpenAPIObject {
  const heading = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle(`Huojia ${service}`)
    .addBearerAuth(undefined, 'staff')
    .addBearerAuth(undefined, 'shopper')
    .addApiKey({ type: 'apiKey', in: 'header', name: INNER_KEY_HEADER }, 'inner')
    .build();
  return SwaggerModule.createDocument(app, heading);
}
