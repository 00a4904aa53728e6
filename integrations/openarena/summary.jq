# Sums up the matches of scripts/versus.

def total(field): map(field) | add;
def rounded(places): pow(10; places) as $scale | . * $scale | round / $scale;
def ratio: if total(.stock) > 0 then total(.ours) / total(.stock) | rounded(3) else null end;
def cost(field): total(field) / (4 * total(.seconds)) | rounded(1);

def figures: {
  ours: total(.ours), stock: total(.stock), ratio: ratio,
  ours_ai_us: cost(.ours_us), stock_ai_us: cost(.stock_us)
};

# Student's t for 95%: exact up to 4 degrees of freedom, and within 1% after that.
def student($degrees):
  [null, 12.706, 4.303, 3.182, 2.776][$degrees] // 1.96 + 2.37 / $degrees + 3.2 / $degrees / $degrees;

# The ratio estimator's interval. A seed on a map, played from both sides, is one sample.
def interval:
  ratio as $ratio
  | group_by([.map, .seed]) | map({ours: total(.ours), stock: total(.stock)})
  | length as $count
  | if $count < 2 or $ratio == null then null else
      (total(pow(.ours - $ratio * .stock; 2)) / ($count - 1) * $count | sqrt) as $spread
      | (student($count - 1) * $spread / total(.stock)) as $margin
      | [$ratio - $margin, $ratio + $margin] | map(rounded(3))
    end;

. as $matches
| figures + {
    interval: interval,
    matches: length,
    maps: [$maps | split(",")[] as $map | $matches | map(select(.map == $map)) | {map: $map} + figures]
  }
