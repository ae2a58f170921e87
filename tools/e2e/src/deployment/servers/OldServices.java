package oldshop;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.ObjectMapper;
import feign.FeignException;
import java.math.BigDecimal;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/**
 * Calls Huojia as gmall's cart, order and page services do: through Feign clients that name a service and no URL, with
 * gmall's paths and field types. It prints what each call decoded, as one line of JSON.
 */
@SpringBootApplication(proxyBeanMethods = false)
@EnableFeignClients
public class OldServices {
  public static class Row {
    public Long id;
    @JsonFormat(pattern = "yyyy-MM-dd HH:mm:ss") public Date createTime, updateTime;
    public Integer isDeleted;
  }

  public static class Picture extends Row {
    public Long skuId, spuId, spuImgId;
    public String imgName, imgUrl, isDefault;
  }

  public static class SkuAttrValue extends Row {
    public Long attrId, valueId, skuId;
  }

  public static class SkuSaleAttrValue extends Row {
    public Long skuId, spuId, saleAttrValueId;
  }

  public static class SkuInfo extends Row {
    public Long spuId, tmId, category3Id;
    public BigDecimal price, weight;
    public String skuName, skuDesc, skuDefaultImg;
    public Integer isSale;
    public List<Picture> skuImageList;
    public List<SkuAttrValue> skuAttrValueList;
    public List<SkuSaleAttrValue> skuSaleAttrValueList;
  }

  public static class CategoryView extends Row {
    public Long category1Id, category2Id, category3Id;
    public String category1Name, category2Name, category3Name;
  }

  public static class Trademark extends Row {
    public String tmName, logoUrl;
  }

  public static class AttrValue extends Row {
    public Long attrId;
    public String valueName;
  }

  public static class AttrInfo extends Row {
    public String attrName;
    public Long categoryId;
    public Integer categoryLevel;
    public List<AttrValue> attrValueList;
  }

  public static class SaleAttrValue extends Row {
    public Long spuId, baseSaleAttrId;
    public String saleAttrValueName, saleAttrName, isChecked;
  }

  public static class SaleAttr extends Row {
    public Long spuId, baseSaleAttrId;
    public String saleAttrName;
    public List<SaleAttrValue> spuSaleAttrValueList;
  }

  public static class SearchParam {
    public Long category1Id, category2Id, category3Id;
    public String trademark, keyword, order = "";
    public String[] props;
    public Integer pageNo = 1, pageSize = 3;
  }

  public static class Result<T> {
    public Integer code;
    public String message;
    public T data;
  }

  @FeignClient("service-product")
  interface Product {
    String INNER = "/api/product/inner/";

    @GetMapping(INNER + "getSkuInfo/{id}") SkuInfo sku(@PathVariable("id") Long id);
    @GetMapping(INNER + "getSkuPrice/{id}") BigDecimal price(@PathVariable("id") Long id);
    @GetMapping(INNER + "getCategoryView/{id}") CategoryView category(@PathVariable("id") Long id);
    @GetMapping(INNER + "getTrademark/{id}") Trademark brand(@PathVariable("id") Long id);
    @GetMapping(INNER + "getAttrList/{id}") List<AttrInfo> attributes(@PathVariable("id") Long id);
    @GetMapping(INNER + "getSkuValueIdsMap/{id}") Map<Object, Object> variants(@PathVariable("id") Long id);
    @GetMapping(INNER + "findSpuPosterBySpuId/{id}") List<Picture> posters(@PathVariable("id") Long id);
    @GetMapping(INNER + "getSpuSaleAttrListCheckBySku/{sku}/{spu}")
    List<SaleAttr> saleAttributes(@PathVariable("sku") Long sku, @PathVariable("spu") Long spu);
    @GetMapping("/api/product/getBaseCategoryList") Result<List<Object>> categories();
  }

  @FeignClient("service-list")
  interface Search {
    @PostMapping("/api/list") Result<Map<String, Object>> search(@RequestBody SearchParam param);
    @GetMapping("/api/list/inner/incrHotScore/{id}") Result<Object> countView(@PathVariable("id") Long id);
    @GetMapping("/api/list/inner/lowerGoods/{id}") Result<Object> withdraw(@PathVariable("id") Long id);
    @GetMapping("/api/list/inner/upperGoods/{id}") Result<Object> putOnSale(@PathVariable("id") Long id);
  }

  @FeignClient("service-item")
  interface Item {
    @GetMapping("/api/item/{id}") Result<Map<String, Object>> page(@PathVariable("id") Long id);
  }

  public static void main(String[] arguments) throws Exception {
    try (ConfigurableApplicationContext context = SpringApplication.run(OldServices.class, arguments)) {
      Map<String, Object> decoded = new LinkedHashMap<>();
      try {
        callAll(context, decoded);
      } catch (FeignException error) {
        decoded.put("failedWith", error.status());
      }
      System.out.println("RESULT " + new ObjectMapper().writeValueAsString(decoded));
    }
    // Ribbon's timers would keep the process alive.
    System.exit(0);
  }

  private static void callAll(ConfigurableApplicationContext context, Map<String, Object> decoded) {
    Product product = context.getBean(Product.class);
    Search search = context.getBean(Search.class);
    Long skuId = context.getEnvironment().getRequiredProperty("skuId", Long.class);
    SkuInfo sku = product.sku(skuId);
    SearchParam param = new SearchParam();
    param.category3Id = sku.category3Id;

    decoded.put("sku", sku);
    decoded.put("price", product.price(skuId).toPlainString());
    decoded.put("unknownSku", product.sku(4_000_000_000L));
    decoded.put("unknownPrice", product.price(4_000_000_000L));
    decoded.put("category", product.category(sku.category3Id));
    decoded.put("brand", product.brand(sku.tmId));
    decoded.put("attributes", product.attributes(skuId));
    decoded.put("variants", product.variants(sku.spuId));
    decoded.put("posters", product.posters(sku.spuId));
    decoded.put("saleAttributes", product.saleAttributes(skuId, sku.spuId));
    decoded.put("categoryCount", product.categories().data.size());
    decoded.put("pagePrice", context.getBean(Item.class).page(skuId).data.get("price"));
    decoded.put("viewCode", search.countView(skuId).code);
    search.withdraw(skuId);
    decoded.put("foundWhileWithdrawn", search.search(param).data.get("total"));
    search.putOnSale(skuId);
    decoded.put("found", search.search(param).data.get("total"));
  }
}
