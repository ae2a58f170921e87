/** Model-written words for whom goods are meant, one audience a line (Chinese names | English names). */
export const AUDIENCES = `
女士 女 女款 女式 女性 女生 女人 女子 女用 | women, womens, woman, womans, ladies, lady, female, womenswear
男士 男 男款 男式 男性 男生 男人 男子 男用 | men, mens, mans, gents, male, menswear
男女同款 男女 男女款 男女士 男女式 男女通用 情侣 情侣款 中性款 | unisex
女童 女孩 女孩子 女宝 女宝宝 | girls, girl
男童 男孩 男孩子 男宝 男宝宝 | boys, boy
儿童 ?童 小孩 小孩子 孩子 小朋友 少儿 小童 中童 大童 男女童 | kids, kid, children, childrens, child, youth
婴儿 宝宝 婴幼儿 幼儿 新生儿 婴童 | baby, babies, infant, infants, newborn, toddler, toddlers
老人 老年 老年人 中老年 中老年人 | elderly, seniors
孕妇 孕期 孕妈 | maternity, pregnancy
! 处女 女王 女神 女友 男友 女朋友 男朋友 女儿 圣女 男爵 | spider man, iron man, baby blue, baby pink
`;
