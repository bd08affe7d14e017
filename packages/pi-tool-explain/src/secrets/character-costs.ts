// Written by bench/support/character-costs.ts, from the source of Django, RxJS, rustls, Docker CLI and Commons Lang.

/** A letter stands for both its cases. */
export const SYMBOLS = " abcdefghijklmnopqrstuvwxyz0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

/** A row for each symbol. Its hexadecimal digits say how surprising each symbol is as the next one, in bits. */
export const PAIR_COSTS = [
	"e454555665776555585346669997899aaabbb84899765b8be77ace8ccca6acd768bac", // space
	"8a544885b597344d4b34366875adb89dbdddde9eeeeb99ee9a79abcd8eebcde7cddde", // a
	"7485939bd44a29a47a6383cad4baaaabaabbbe7edee988ee89588beb8eeb9be6bddde", // b
	"7486739a36e447b28b4635aca8e8abcbbcbbb98eeeeb78ee89698b9baeebbbe7bddce", // c
	"44765278647767747c647589a8ecaaccbccdeb7dcee846cc685969988be9b9e49bb9e", // d
	"5584476798ba45476724497756accbdeeddeeb7cdee956ee696979899beac9e59cb9e", // e
	"74978448c2e948839d4765dcc7ebbbdcdccbce7eeeea56de583c6aa8aee9aae7aecbe", // f
	"4676727764c967559d44558ad8aecb8eeeeeea7aeee955be685779998bd9e8e598b9e", // g
	"529692ac84e785947c5646ace8cccabcedeeeb8ceee856dd786a88a99cead9e49dc9e", // h
	"86645454eac845235a643c6e7e6edeeeeeeeeebeeeecb9ecaa88adee8eeee9e9deeee", // i
	"72d842ebe8e89c83a7a3b7baeceebaebeceeee9eeeebb6eb7a6e8be9ebeac7e8ceebe", // j
	"57766187948977698b8465866ade899aabeeee7ebee856ec67597999aeead8e49cbae", // k
	"5388524793c94a847e94547ae6eebccceeeeec7aeee967ee79678aaabdeceae6adcae", // l
	"63697299b4eb65743ca575bce9ecbaeeedebee8beeea67ee88678a9a8eeaebe6adbae", // m
	"5494335395c778647c943669e7decceeeeeeeb7cede857ee7869798a9bdabae69dd9e", // n
	"86545966b69654264e3554658abecdeeedecee9eeeeb89ee997a9cbcbeecece7bdece", // o
	"73a8639975e64a744d35359ab7eecaacadeeed9ecee967ee897b8a9a7ee8ece6adcae", // p
	"6beaa8eebeee3b9ebe97b09eeeceeeeeeeeee59eeeea77ee7c6c8baabee8cae6aecbe", // q
	"5385627693e775648e444659b5eebbdeeeeeec8beee956de6959788a9aeadae59bc8e", // r
	"4595928854c7788558843497c7ce8bdeeeebea7aace956cc68476998bbe7c9e59ab9e", // s
	"5496727a439a67846d45568775aebbceeaeeea8cdee956cc686979897be8dae599b9e", // t
	"a6467356e5ee34374d343ace9db899beebe8eeceeeebece8bb9eddeddeeeeeedeeeee", // u
	"72aaa1aab3ead8c5bec9aabbeded89a9d8cbce9eceea97ee8a799bdcaeeadce8cebce", // v
	"5396849952b779448b346996bee9ce9eeeeeeb8ecee947da796a9abadceaebe5abebe", // w
	"46847467658d96b64e872ba976c5778988888d7eeee865e957586889abd9e8e59ca9e", // x
	"3776757987ca46573b7447a7d99c8adeeeeeeb5dcdd745bd575867787be8d7e47ab8e", // y
	"749be18e94ec6784cea99cbba558b9cceeeeed5eeee797ee8b8999e9deecb7c8cc89e", // z
	"5778787ebbec98a98eb8a8dc3ec2455556665c69d9e794bd5648779cbeea64e69ed8e", // 0
	"4988788cade999eebbaaaaceecb3533664655e59ada785ca4747679b8eea74e59db8e", // 1
	"4886778bbbcba69a9e9abaabaeb3545536646e59aad874c95745579b7ec975859eb7e", // 2
	"4665587ecae989eece89beabbcb4545566635e5eaae754ed4737579d8ae865e49ec8c", // 3
	"3778777dbdb88ab9be78a96b9cc4656555646e5bede744b84647578b8eea65e4dbe7e", // 4
	"4787788dbeeea8ed9ea7b9be9eb4456642665e5bdaa795ab465868adabec66e5eee9e", // 5
	"36778888aee88aeeae89ae9eeeb4665365666e57eee865e9465847aa8aea66e38ea8e", // 6
	"4877765abeeeaeebeebe7aaeee94545544454c57eea7859c4647678eaeee56e8eee8e", // 7
	"48788888aeb7bb7eeecedbaeeeb4566364556e57eee865b94657569e6bee55e39ee9e", // 8
	"4666776ebce78a8eeea6cb9eeea4445554654c57eae685ea465867aeaeea64e5aee7e", // 9
	"5684666865ee76857b546879bbeeeeeeeeeee77bdde525dea75ba7a8ead29de88eeed", // !
	"35755666667966676965668799997aabccedcc59777863a93769578a6bb8659877b6c", // "
	"64847554655966576e5356796ba767999aa8b6738ae8b97ee9b6be8eb8e4b9e99a78e", // #
	"47748577378887776e756789eeaa67ebeeeeee6998b645ee6e4889eeea9ee9e982bbe", // $
	"498a487a69bee5bee7618b69b6e8766eeab88e79959839a9c9887ae9bee6accecee5e", // %
	"8563657765b663635652577b898eabbbbbeeeea8bd969d8deeeeeeccbee4eeceddbee", // &
	"34666668769976677c6457888898889abbbbaa6ba89894aa4738639ca9a867868897c", // '
	"5564554765876655595357677bb879aaacccc84b7956627ceb8cdebee9e7cee7988ee", // (
	"1eeedeeeeeeeeeeeeee8eeeeeeeeceeeeeeeea7ebeda838b484b43adc7e8b7ee6db6e", // )
	"35746658668666656a5357679bee8998eae9eb6a8be8763a5577569888c896e997a7b", // *
	"4876689e76ea7a9e7e758a8e9ae453beeaaeee5e7be763926577a4b6bbeb65b97b7ee", // +
	"0cbbdeceeceeeed7eeebdddeeeecdccedcedee9ebcebe9bee9eeeedeeeeedeeeedeee", // ,
	"746455576598556548444667a977567789877a7aa8c8a7bab28ce9bb7beba9ece9a8e", // -
	"3464555564785555485456669ab788999aaaae6eeaea88bdbc56de7deeecb9e5ccece", // .
	"74643566645a56644a5446768a9986a9abdacd79a8b9b99dca73adacacdaabaab9bbc", // /
	"1675666877d887587a656788acc9aaabbdeaee6bb9ea9b9de9d52e8ce9eba8e8c7ebe", // :
	"0babeecedeeeeeecebdcbeeedeecedeeeeeeee6eeeb9dbeebeaeeb9cedeecceebee9e", // ;
	"8465657966b757655a6526698ceacdebeeecca9e9a648ecee792ee9966e8eee8eadee", // <
	"578667488799864779644778b9b667898aaabe2e66c65bac699bce959ce4ace897e6a", // =
	"1787877a876a98788b877878bbe99bccdce9de6ac9a834de4c7984594cc687ec77b7e", // >
	"38bbeebee7cee98e5eb79ccebceeeeeeceeeea5a9ac785bb4b3e238b49c978be9aa5e", // ?
	"75a3585685e835655a3349577aae5ee7ee5eee5a77977aea8aa8ee7eae5ae5eeeaeee", // @
	"85756668747576566b6466888bc45688aacaae4a89877d8ab75b6dadedaaa37b4acee", // [
	"5a9e6a7adcdcac3c9e6643972b968bbbeeeebe5eabe68899ca798eeeebe938e79abee", // \
	"288899acc9dee89cbd957dceedeeeddeeeeeee5bcae943673e4a449a5ae597de78a6e", // ]
	"449ee97e89e6997eee77eee97ee5455ee87eee4e97933e9ee87676768e934e66ee66e", // ^
	"8463444655855545484346569aaa779bcbdaceaecbed89de9e9cceee8eeccde5ccabe", // _
	"257466687677766669545776aaaa9bedeeedec7a9ab8b6ca474989aceae9a4c859dee", // `
	"36756558769877666a6469779cb978baededd93a66e77e8bc64e7ebeee6beceac3b3c", // {
	"2575566876e776775964667878eba9eeeeeeee6699865aaee389e988bea96ea4986aa", // |
	"1cebbacedceeecbebeb7aeceededeeeeeeeeee4ab9a684dd3938655b9be957e867b4c", // }
	"5e77eeee67ee74e7e6e7eeeeeee63473e5e5e73ee7e5ee6eeee37ee4eeee66eeeeee6", // ~
];
