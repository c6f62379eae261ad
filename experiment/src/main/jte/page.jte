@import org.sluport.experiment.report.page.Page
@param Page page
@param String style
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${page.title()} · ${page.subtitle()}</title>
<style>$unsafe{style}</style>
</head>
<body>
<header>
<p>${page.subtitle()}</p>
<h1>${page.title()}</h1>
</header>
<nav>
@for(Page.Section section : page.sections())
<a href="#${section.anchor()}">${section.title()}</a>
@endfor
</nav>
<main>
@for(Page.Section section : page.sections())
<section id="${section.anchor()}">
<h2>${section.title()}</h2>
@template.blocks(section.blocks())
</section>
@endfor
</main>
</body>
</html>
