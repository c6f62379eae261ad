@import java.util.List
@import org.sluport.experiment.report.page.AlignmentChart
@import org.sluport.experiment.report.page.BarChart
@import org.sluport.experiment.report.page.Block
@import org.sluport.experiment.report.page.Passages
@import org.sluport.experiment.report.page.ReliabilityChart
@param List<Block> blocks
@for(Block block : blocks)
  @if(block instanceof Block.Prose prose)
    <p class="${prose.tone().cssClass()}">${prose.text()}</p>
  @elseif(block instanceof Block.Code code)
    <pre tabindex="0">${code.text()}</pre>
  @elseif(block instanceof Block.Card card)
    <article>
      <h3>${card.title()}</h3>
      @template.blocks(card.blocks())
    </article>
  @elseif(block instanceof Block.Fold fold)
    <details open="${fold.open()}">
      <summary>${fold.summary()}</summary>
      @template.blocks(fold.blocks())
    </details>
  @elseif(block instanceof Block.Columns columns)
    <div class="columns">
      @template.blocks(columns.blocks())
    </div>
  @elseif(block instanceof Block.Tiles tiles)
    <dl class="tiles">
      @for(Block.Tile tile : tiles.tiles())
        <div><dt>${tile.label()}</dt><dd><b>${tile.value()}</b> <small>${tile.note()}</small></dd></div>
      @endfor
    </dl>
  @elseif(block instanceof Block.Chips chips)
    <ul class="chips">
      @for(Block.Chip chip : chips.chips())
        <li><bdi>${chip.word()}</bdi> <small>${chip.note()}</small></li>
      @endfor
    </ul>
  @elseif(block instanceof Block.Table table)
    @template.table(table.table())
  @elseif(block instanceof Block.Readings readings)
    @template.readings(readings.readings())
  @elseif(block instanceof Passages passages)
    @template.passages(passages)
  @elseif(block instanceof BarChart bars)
    @template.bars(bars)
  @elseif(block instanceof ReliabilityChart reliability)
    @template.reliability(reliability)
  @elseif(block instanceof AlignmentChart alignment)
    @template.alignment(alignment)
  @endif
@endfor
