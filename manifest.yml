# Socket Mode. For HTTP mode, `jobsift setup --url https://your.host` prints a link with the request URLs filled in.
display_information:
  name: jobsift
  description: Sorts a job posting's sentences into six classes, and learns from your reactions.
  background_color: "#1f3a5f"
features:
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: jobsift
    always_online: true
  shortcuts:
    - name: Sift this posting
      type: message
      callback_id: sift_message
      description: Sorts this message's sentences and sends you the result privately.
  slash_commands:
    - command: /nb-stats
      description: Shows how accurate the model is and what it has learnt.
      usage_hint: "[words | confusion | alpha | help]"
      should_escape: false
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:read # which public channels a person is in, so that Home shows only what they may see
      - chat:write
      - commands
      - files:read
      - files:write
      - im:history
      - reactions:read
      - reactions:write # seeds the likeliest emoji on a card
      - users:read # tells people of other organisations apart
settings:
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - app_uninstalled
      - message.im
      - reaction_added
      - reaction_removed
      - tokens_revoked
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
