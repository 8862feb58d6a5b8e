version: 1
description: Hosts on which strangers have pages, with all their subdomains. The origin `site` never vouches there. It applies to every policy that uses `site`.
sharedHosts:
  [
    # Code, packages and models
    github.com, githubusercontent.com, gitlab.com, bitbucket.org, codeberg.org, sr.ht, gitee.com, sourceforge.net,
    launchpad.net, dev.azure.com, npmjs.com, npmjs.org, unpkg.com, jsdelivr.net, esm.sh, pypi.org, pythonhosted.org,
    crates.io, docs.rs, pkg.go.dev, rubygems.org, nuget.org, packagist.org, hub.docker.com, huggingface.co, kaggle.com,
    replit.com, codepen.io, jsfiddle.net, codesandbox.io, stackblitz.com, observablehq.com,
    # Documents, forms and files
    google.com, googleusercontent.com, googleapis.com, forms.gle, office.com, live.com, 1drv.ms, dropbox.com,
    dropboxusercontent.com, box.com, icloud.com, notion.so, notion.com, notion.site, coda.io, airtable.com,
    typeform.com, jotform.com, surveymonkey.com, tally.so, trello.com, figma.com, canva.com, miro.com, calendly.com,
    hackmd.io, telegra.ph, wetransfer.com, mega.nz, mediafire.com, archive.org, imgur.com,
    # Pastes, and services that show their visitors to whoever made the link
    pastebin.com, paste.ee, dpaste.org, hastebin.com, rentry.co, justpaste.it, transfer.sh, file.io, 0x0.st,
    webhook.site, requestbin.com, pipedream.net, hooks.slack.com, hooks.zapier.com, ntfy.sh,
    # Short links
    bit.ly, t.co, tinyurl.com, goo.gl, is.gd, ow.ly, buff.ly, cutt.ly, rebrand.ly, lnkd.in, linktr.ee,
    # Profiles, posts and wikis
    facebook.com, instagram.com, threads.net, x.com, twitter.com, linkedin.com, reddit.com, youtube.com, youtu.be,
    vimeo.com, tiktok.com, twitch.tv, pinterest.com, tumblr.com, bsky.app, mastodon.social, t.me, discord.com,
    discord.gg, medium.com, substack.com, dev.to, quora.com, stackoverflow.com, stackexchange.com, news.ycombinator.com,
    wikipedia.org, wikimedia.org, fandom.com,
  ]
