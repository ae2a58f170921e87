import com.alibaba.otter.canal.connector.rabbitmq.producer.CanalRabbitMQProducer;
import com.alibaba.otter.canal.instance.core.CanalMQConfig;
import com.alibaba.otter.canal.instance.manager.CanalInstanceWithManager;
import com.alibaba.otter.canal.instance.manager.model.Canal;
import com.alibaba.otter.canal.instance.manager.model.CanalParameter;
import com.alibaba.otter.canal.server.CanalMQStarter;
import com.alibaba.otter.canal.server.embedded.CanalServerWithEmbedded;
import java.io.FileReader;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Properties;

/** Starts Canal's server and RabbitMQ connector from a properties file. Canal's own launcher is not on Maven Central. */
public class StartCanal {
  private static final String DESTINATION = "example";

  public static void main(String[] args) throws Exception {
    Properties properties = new Properties();
    properties.load(new FileReader(args[0]));

    CanalRabbitMQProducer producer = new CanalRabbitMQProducer();
    producer.init(properties);

    CanalServerWithEmbedded server = CanalServerWithEmbedded.instance();
    server.setCanalInstanceGenerator(destination -> createInstance(properties));
    server.start();
    server.start(DESTINATION);
    new CanalMQStarter(producer).start(DESTINATION);
  }

  private static CanalInstanceWithManager createInstance(Properties properties) {
    String[] address = properties.getProperty("canal.instance.master.address").split(":");
    CanalParameter parameter = new CanalParameter();
    parameter.setDbAddresses(List.of(new InetSocketAddress(address[0], Integer.parseInt(address[1]))));
    parameter.setDbUsername(properties.getProperty("canal.instance.dbUsername"));
    parameter.setDbPassword(properties.getProperty("canal.instance.dbPassword"));
    parameter.setSlaveId(1234L);
    parameter.setIndexMode(CanalParameter.IndexMode.MEMORY);
    parameter.setDetectingEnable(false);

    Canal canal = new Canal();
    canal.setId(1L);
    canal.setName(DESTINATION);
    canal.setCanalParameter(parameter);

    CanalMQConfig messages = new CanalMQConfig();
    messages.setTopic(properties.getProperty("canal.mq.topic"));
    return new CanalInstanceWithManager(canal, properties.getProperty("canal.instance.filter.regex")) {
      @Override
      public CanalMQConfig getMqConfig() {
        return messages;
      }
    };
  }
}
