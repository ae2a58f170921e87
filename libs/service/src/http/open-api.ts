import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { audienceOf, INNER_KEY_HEADER } from '../auth/access';

export function serveOpenApi(app: INestApplication, service: string, openRoutes: readonly string[]): void {
  SwaggerModule.setup('docs', app, () => describe(app, service, openRoutes), {
    jsonDocumentUrl: 'docs/json',
    raw: ['json'],
    // Swagger UI would otherwise send the document's address to its makers' validator.
    swaggerOptions: { validatorUrl: null },
  });
}

function describe(app: INestApplication, service: string, openRoutes: readonly string[]): OpenAPIObject {
  const heading = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle(`Huojia ${service}`)
    .addBearerAuth(undefined, 'staff')
    .addBearerAuth(undefined, 'shopper')
    .addApiKey({ type: 'apiKey', in: 'header', name: INNER_KEY_HEADER }, 'inner')
    .build();
  const document = SwaggerModule.createDocument(app, heading);
  for (const [route, methods] of Object.entries(document.paths)) {
    const audience = audienceOf(route, openRoutes);
    if (audience === 'anyone') continue;
    for (const operation of [methods.get, methods.post, methods.put, methods.delete]) {
      if (operation) operation.security = [{ [audience]: [] }];
    }
  }
  return document;
}
